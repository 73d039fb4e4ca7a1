import type { Text } from "../core/types";
import { language } from "../drive/kept";
import { en } from "./en";
import { zh } from "./zh";

// A component that calls these is drawn again when the language changes.

/** The page's own words. */
export function words(): typeof en {
  return language.value === "zh" ? zh : en;
}

/** The core's words: names of items, faults and prompts. */
export function said(text: Text): string {
  return text[language.value];
}

/** As 1:05. */
export function minutes(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
