import type { ComponentChildren } from "preact";
import type { Placed, Point } from "../model/draft";
import type { Editing } from "../model/editing";
import { type Path, partAt, samePath } from "../model/paths";
import { bearing, least, lengthOf, minus, plus, rounded, turned, wrapped } from "../model/vectors";

export interface LayerProps {
  editing: Editing;
}

/** Turning sticks to multiples of this, within a degree and a half of them. */
const SQUARE_DEG = 45;

export function placing({ at, yaw_deg = 0 }: Placed, mirrored = false): string {
  return `translate(${at[0]} ${at[1]}) rotate(${yaw_deg})${mirrored ? " scale(1 -1)" : ""}`;
}

/** Its children are drawn in pixels with y down, at the same size at any zoom. */
export function Pin(props: {
  at: Point;
  class?: string;
  label?: string;
  press?: (event: PointerEvent) => void;
  children: ComponentChildren;
}) {
  return (
    <g
      transform={placing({ at: props.at })}
      class={props.class}
      data-label={props.label}
      onPointerDown={props.press}
    >
      <g class="pin">{props.children}</g>
    </g>
  );
}

export function selectedClass(editing: Editing, path: Path): string {
  return samePath(editing.selection.value, path) ? "grip selected" : "grip";
}

/** A press that selects `selected`, and drags the point at `path`. */
export function pointGrip(editing: Editing, path: Path, selected = path) {
  return (press: PointerEvent) => {
    const { camera } = editing;
    const offset = minus(partAt<Point>(editing.draft, path) ?? [0, 0], camera.under(press));
    editing.selection.value = selected;
    camera.follow(press, (move) => {
      const at = rounded(plus(camera.under(move), offset));
      editing.changePart<Point>(path, (point) => point.splice(0, 2, ...at), press);
    });
  };
}

/** The same for a part that has an `at`. */
export function placeGrip(editing: Editing, path: Path) {
  return pointGrip(editing, [...path, "at"], path);
}

/** Dragging a road adds a point to its list, between the two that make the least detour. */
export function bendGrip(editing: Editing, list: Path, ends: [Point, Point], selected?: Path) {
  return (press: PointerEvent) => {
    const points = partAt<Point[]>(editing.draft, list) ?? [];
    const withPoint = (index: number, point: Point) => [
      ...points.slice(0, index),
      point,
      ...points.slice(index),
    ];
    const grabbed = editing.camera.under(press);
    // A traced road lists its own ends, and nothing may go outside those.
    const traced = partAt<boolean>(editing.draft, [...list.slice(0, -1), "traced"]);
    const places = traced ? [...points.keys()].slice(1) : [...points.keys(), points.length];
    const index = least(places, (each) => lengthOf([ends[0], ...withPoint(each, grabbed), ends[1]])) ?? 0;
    editing.selection.value = selected;
    editing.camera.follow(press, (move) => {
      editing.set(list, withPoint(index, rounded(editing.camera.under(move))), press);
      editing.selection.value = [...list, index];
    });
  };
}

/** A dot for each point of a list. */
export function PointHandles({ editing, list }: LayerProps & { list: Path }) {
  return (
    <>
      {partAt<Point[]>(editing.draft, list)?.map((point, index) => {
        const path = [...list, index];
        return (
          <Pin
            key={path.join()}
            at={point}
            class={selectedClass(editing, path)}
            press={pointGrip(editing, path)}
          >
            <circle class="bend" r="6" />
          </Pin>
        );
      })}
    </>
  );
}

/** A knob on a stalk, which turns the selected part about its `at`. */
export function TurnHandle({ editing }: LayerProps) {
  const path = editing.selection.value;
  const placed =
    path?.[0] === "site" ? partAt<Partial<Placed & { kind: string }>>(editing.draft, path) : undefined;
  const { at, yaw_deg = 0, kind } = (!Array.isArray(placed) && placed) || {};
  if (!path || !at || kind === "tree") {
    return null;
  }
  const knob = plus(at, turned([70 * editing.camera.m_per_px.value, 0], yaw_deg));
  const turn = (press: PointerEvent) =>
    editing.camera.follow(press, (move) => {
      const free = bearing(at, editing.camera.under(move));
      const square = Math.round(free / SQUARE_DEG) * SQUARE_DEG;
      editing.set([...path, "yaw_deg"], wrapped(Math.abs(free - square) < 1.5 ? square : free), press);
    });
  return (
    <>
      <path class="stalk" d={`M${at}L${knob}`} />
      <Pin at={knob} class="knob turn-knob" press={turn}>
        <circle r="10" />
        <path d="M4.500 0A4.500 4.500 0 1 1 0-4.500h2M0-7l2.500 2.500L0-2" />
      </Pin>
    </>
  );
}
