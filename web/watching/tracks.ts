import type { Wheels } from "../core/frame-rows";
import type { GroundLine } from "../scene/ground-lines";

/** Neither is the colour of any paint. The style sheets' --front-track and --rear-track are the same. */
const COLOURS = { front: 0x4fc3ff, rear: 0xff7ad9 };
const WIDTH_M = 0.1;

/** A line on the ground for each wheel. */
export function wheelTracks(way: Wheels[], opacity: GroundLine["opacity"]): GroundLine[] {
  return (["rear", "front"] as const).flatMap((axle) =>
    (["left", "right"] as const).map((side) => ({
      points: way.map((wheels) => wheels[axle][side]),
      width_m: WIDTH_M,
      colour: COLOURS[axle],
      opacity,
    })),
  );
}
