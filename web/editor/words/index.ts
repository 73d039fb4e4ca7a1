import type { Text } from "../../core/types";
import { language } from "../../drive/kept";
import { en } from "./en";
import { zh } from "./zh";

/** The editor's own words. A component that calls this is drawn again when the language changes. */
export function words(): typeof en {
  return language.value === "zh" ? zh : en;
}

/** The core's words, and the site's. */
export function said(text: Text): string {
  return text[language.value];
}
