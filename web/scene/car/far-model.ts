import type { BufferGeometry } from "three";
import { bothSides, box, merge, mirrored, pole, surface } from "../geometry";
import { GLASS, LENSES, part, TRIM } from "../users/parts";
import { Around, type BodyLines } from "./lines";

const ENDS = [0, 1];

/** The same car in a tenth of the triangles, for when it is a few dozen dots across. */
export function farModel(lines: BodyLines): BufferGeometry {
  const { wheelbase_m, wheel_radius_m, length_m } = lines.shape;
  const { front, rear } = lines.cabin;
  const bonnet = [Around.nose, Around.frontCorner, Around.flank, lines.flank(front)];
  const boot = [lines.flank(rear), Around.rearCorner, Around.back, Around.tail];
  const lamp = (arounds: number[], heights: number[]) =>
    surface(arounds, heights, (around, height) => lines.wall(around, height, 0.03));
  const indicator = merge([lamp([1.5, 2], [0.64, 0.76]), lamp([3.1, 3.8], [0.68, 0.78])]);
  const wheels = [0, wheelbase_m].map((x) =>
    pole(
      [x, lines.halfWidth - 0.3, wheel_radius_m],
      [x, lines.halfWidth, wheel_radius_m],
      wheel_radius_m,
      0.2,
      8,
    ),
  );
  const paint = merge([
    surface([...bonnet, ...boot], [0, 0.6, 2], (around, height) => lines.wall(around, height)),
    ...[bonnet, boot].map((arounds) =>
      surface(arounds, ENDS, (around, inwards) => lines.deck(around, inwards)),
    ),
    surface(ENDS, ENDS, (back, inwards) => lines.roof(back, inwards)),
  ]);
  const glass = merge([
    surface(ENDS, ENDS, (back, up) => lines.side(back, up)),
    surface([1, 0], ENDS, (inwards, up) => lines.screen(0, inwards, up)),
    surface(ENDS, ENDS, (inwards, up) => lines.screen(1, inwards, up)),
  ]);
  const underside = box(
    [length_m - 0.6, 2 * lines.halfWidth - 0.3, 0.5],
    [(lines.nose + lines.tail) / 2, 0, 0.45],
  );
  return merge([
    part("paint", 0xe6e8ea, bothSides(paint)),
    part("glass", GLASS, bothSides(glass)),
    part("matt", TRIM, bothSides(merge(wheels)), bothSides(lamp([0, 0.8], [0.3, 0.7])), underside),
    part("head", LENSES.head, bothSides(lamp([0.85, 1.5], [0.62, 0.74]))),
    part("tail", LENSES.tail, bothSides(lamp([3.1, 4.2], [0.78, 0.9]))),
    part("left", LENSES.indicator, indicator.clone()),
    part("right", LENSES.indicator, mirrored(indicator)),
  ]);
}
