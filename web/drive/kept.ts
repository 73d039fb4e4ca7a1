import { type Signal, signal } from "@preact/signals";
import type { Language } from "../core/types";
import { recall, remember } from "./storage";

/** A signal that is kept on the device once it has been changed. */
export function kept<T extends string>(key: string, initial: T): Signal<T> {
  const setting = signal(initial);
  let changed = false;
  setting.subscribe((value) => {
    if (changed) {
      remember("device", key, value);
    }
    changed = true;
  });
  return setting;
}

/** The address (`?graphics=low`) comes before what was kept. */
export function choice<T extends string>(key: string, choices: readonly T[], fallback: T): Signal<T> {
  const wanted = [new URLSearchParams(location.search).get(key), recall("device", key)];
  const [valid = fallback] = wanted.flatMap((value) => choices.filter((option) => option === value));
  return kept(key, valid);
}

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag)) ?? navigator.language;
  return /^zh\b/i.test(known) ? "zh" : "en";
}

/** The editor shares this one setting. */
export const language = choice<Language>("language", ["zh", "en"], browserLanguage());
