import type { Content, ItemKind, RoadItem, Status } from "./types";

/** The kind of one of a status's items. */
export function kindOf(
  content: Content,
  { subject }: Status,
  item: number | null | undefined,
): ItemKind | undefined {
  return (subject === "road" ? content.road_items : content.items)[item ?? -1]?.kind;
}

/** The item being driven, or else the next. */
export function itemInHand({ current_item, next_item }: Status): number | null {
  return current_item ?? next_item;
}

export function roadItemInHand(content: Content, status: Status): RoadItem | undefined {
  return status.subject === "road" && status.examined
    ? content.road_items[itemInHand(status) ?? -1]
    : undefined;
}

export function hasBothSubjects({ courses, routes }: Content): boolean {
  return courses.length > 0 && routes.length > 0;
}
