// A replay is a page of its own, since it may be on another revision of the site than the room's.

import type { Content, ItemKind, LicenceClass } from "../core/types";

/** The present address, with some of its query changed and the rest, such as the room, kept. */
function addressWith(changes: Record<string, string>): string {
  const query = new URLSearchParams(location.search);
  for (const key of ["replay", "fault", "practise"]) {
    query.delete(key);
  }
  for (const [key, value] of Object.entries(changes)) {
    query.set(key, value);
  }
  return `./?${query}`;
}

/** `fault` counts from 1. */
export function replayAddress(attemptId: string, fault?: number): string {
  return addressWith(fault ? { replay: attemptId, fault: String(fault) } : { replay: attemptId });
}

export function practiceAddress(item: ItemKind, licenceClass: LicenceClass): string {
  return addressWith({ practise: item, class: licenceClass });
}

export function drivingAddress(): string {
  return addressWith({});
}

export function replayInAddress(): { id: string; fault: number } | undefined {
  const query = new URLSearchParams(location.search);
  const id = query.get("replay");
  return id ? { id, fault: Number(query.get("fault")) } : undefined;
}

/** It is struck from the address, so that a reload does not start the item again. */
export function takePracticeInAddress({
  titles,
}: Content): { item: ItemKind; licenceClass: LicenceClass } | undefined {
  const query = new URLSearchParams(location.search);
  const item = (Object.keys(titles) as ItemKind[]).find((kind) => kind === query.get("practise"));
  if (!item) {
    return undefined;
  }
  history.replaceState(null, "", drivingAddress());
  return { item, licenceClass: query.get("class") === "C1" ? "C1" : "C2" };
}
