import { language } from "../../drive/kept";
import { en } from "./en";
import { zh } from "./zh";

/** The console's own words. A component that calls this is drawn again when the language changes. */
export function words(): typeof en {
  return language.value === "zh" ? zh : en;
}
