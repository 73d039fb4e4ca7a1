/** `device` outlives the tab; `tab` outlives only a reload. */
export type Keeping = "device" | "tab";

// Storage can be forbidden or full. The page then works as ever, but remembers nothing.

export function recall(keeping: Keeping, key: string): string | null {
  try {
    return storage(keeping).getItem(`lukao.${key}`);
  } catch {
    return null;
  }
}

export function remember(keeping: Keeping, key: string, value: string | null): void {
  try {
    if (value === null) {
      storage(keeping).removeItem(`lukao.${key}`);
    } else {
      storage(keeping).setItem(`lukao.${key}`, value);
    }
  } catch {
    // See above.
  }
}

export function forgetAll(keeping: Keeping, prefix: string): void {
  try {
    const kept = storage(keeping);
    for (const key of Object.keys(kept).filter((each) => each.startsWith(`lukao.${prefix}`))) {
      kept.removeItem(key);
    }
  } catch {
    // See above.
  }
}

function storage(keeping: Keeping): Storage {
  return keeping === "device" ? localStorage : sessionStorage;
}
