import { useState } from "preact/hooks";
import { pairs } from "../../core/points";
import type { RoadItemKind } from "../../core/types";
import { ROAD_ICONS } from "../../screens/item-icon";
import { linePath } from "../../screens/svg";
import type { Point, Route } from "../model/draft";
import type { RouteSketch } from "../model/sketch";
import { bearing, between, distance, least, piecesOf, rounded } from "../model/vectors";
import { said } from "../words";
import { type LayerProps, Pin } from "./handles";

/** The others belong to a junction, a crossing, a school or a bus stop, or begin with moving off. */
export const MOVABLE_ITEMS: RoadItemKind[] = [
  "moving-off",
  "straight",
  "gear-changes",
  "lane-change",
  "meeting",
  "overtaking",
  "pull-over",
];

export function routeSketch({ editing }: LayerProps): RouteSketch | undefined {
  const route = editing.plan.value?.route?.[editing.route.value];
  return editing.checks.town.value?.routes.find(({ id }) => id === route?.id);
}

export function pinItem(route: Route, kind: RoadItemKind, at: Point): void {
  route.item = [...(route.item ?? []).filter((item) => item.kind !== kind), { kind, at: rounded(at) }];
}

export function RouteLayer({ editing }: LayerProps) {
  const route = editing.plan.value?.route?.[editing.route.value];
  const town = editing.checks.town.value;
  if (editing.step.value !== "route" || !route || !town) {
    return null;
  }
  const lines = route.streets.map(
    (id) => town.streets.find((street) => street.id === id)?.lanes[0]?.centre ?? [],
  );
  const items = routeSketch({ editing })?.items.filter(
    ({ kind }) => kind !== "walk-round" && kind !== "night-lights",
  );
  return (
    <g class="route layer" data-steps="route">
      <path class="way" d={linePath(lines.flat())} />
      {lines.map((line) => (
        <Heading key={line.join()} line={pairs(line)} />
      ))}
      <path class="stretch" d={items?.map(({ line }) => linePath(line)).join("")} />
      {items?.map((item) => (
        <ItemMarker key={item.kind + item.line.join()} editing={editing} item={item} />
      ))}
    </g>
  );
}

function Heading({ line }: { line: Point[] }) {
  const piece = least(piecesOf(line), (ends) => -distance(...ends));
  if (!piece) {
    return null;
  }
  return (
    <Pin at={between(...piece, 0.5)}>
      <path class="heading" transform={`rotate(${-bearing(...piece)})`} d="M-6-7L8 0L-6 7l3-7z" />
    </Pin>
  );
}

function ItemMarker({ editing, item: { kind, line } }: LayerProps & { item: RouteSketch["items"][number] }) {
  // The marker follows the pointer at once, and the server then puts the item on the road.
  const [held, setHeld] = useState<Point>();
  const movable = MOVABLE_ITEMS.includes(kind) && editing.kit.importer;
  const drag = (press: PointerEvent) =>
    editing.camera.follow(press, (move) => {
      const at = editing.camera.under(move);
      setHeld(at);
      editing.changePart<Route>(
        ["plan", "route", editing.route.value],
        (route) => pinItem(route, kind, at),
        press,
      );
    });
  const at = (editing.checks.behind.value && held) || (pairs(line)[0] ?? [0, 0]);
  return (
    <Pin at={at} class={movable ? "grip marker" : "marker"} label={kind} press={movable ? drag : undefined}>
      <title>{said(editing.kit.titles[kind])}</title>
      <circle r={movable ? 13 : 10} />
      <path transform={`scale(${movable ? 0.7 : 0.55}) translate(-12 -12)`} d={ROAD_ICONS[kind]} />
    </Pin>
  );
}
