import type { ReadonlySignal } from "@preact/signals";
import { linePath } from "../../screens/svg";
import type { Point } from "../model/draft";
import { pictureAddress } from "../model/server";
import { degrees, lengthOf } from "../model/vectors";
import { type LayerProps, Pin, placing, pointGrip } from "./handles";

export function PictureLayer({ editing }: LayerProps) {
  const picture = editing.picture.value;
  if (!picture) {
    return null;
  }
  const [width, height] = picture.size_m;
  const moving = editing.selection.value?.[0] === "picture";
  return (
    <g class="layer" data-steps="picture">
      <image
        class={moving ? "grip" : ""}
        href={pictureAddress(picture.file)}
        transform={placing({ at: picture.centre, yaw_deg: degrees(picture.yaw) }, true)}
        preserveAspectRatio="none"
        {...{ x: -width / 2, y: -height / 2, width, height }}
        onPointerDown={moving ? pointGrip(editing, ["picture", "centre"], ["picture"]) : undefined}
      />
    </g>
  );
}

/** Each problem's number, where it is. */
export function NoteLayer({ editing }: LayerProps) {
  return (
    <g class="notes-layer">
      {editing.checks.notes.value.map(
        ({ severity, text, at }, index) =>
          at && (
            <Pin key={text + at} at={at} class={`note-pin ${severity}`}>
              <path d="M0 0l-8-14a11 11 0 1 1 16 0z" />
              <text y="-21">{index + 1}</text>
            </Pin>
          ),
      )}
    </g>
  );
}

/** The points that a tool has taken, on to the pointer, with their length. */
export function ToolLayer({ editing, pointer }: LayerProps & { pointer: ReadonlySignal<Point> }) {
  const tool = editing.tool.value;
  const points = tool?.points.value ?? [];
  if (points.length === 0) {
    return null;
  }
  const complete = tool?.name === "scale" && points.length === 2;
  const line = complete ? points : [...points, pointer.value];
  const length_m = lengthOf(line);
  return (
    <g class="tool-line">
      <path d={linePath(line.flat())} />
      {points.map((point) => (
        <Pin key={point.join()} at={point}>
          <circle r="4" />
        </Pin>
      ))}
      {tool?.name !== "scale" && (
        <Pin at={pointer.value} class="caption">
          <text y="-16">{length_m.toFixed(length_m < 100 ? 2 : 0)} m</text>
        </Pin>
      )}
    </g>
  );
}
