import { type BufferGeometry, CatmullRomCurve3, ShapeGeometry, TorusGeometry, Vector3 } from "three";
import type { BodyLines } from "../car/lines";
import { bothSides, box, merge, rod, roundedBox, roundedRectangle, steps, surface, tube } from "../geometry";
import { finished } from "./finishes";
import { DIAL, FLOOR_M, facingDriver, type Layout } from "./layout";

/** Points ahead of the dashboard's face and above its top. */
type Profile = [ahead: number, up: number][];

const PAD: Profile = [
  [0.2, 0.008],
  [0.07, 0.002],
  [0.012, -0.016],
  [-0.008, -0.04],
  [0, -0.056],
  [0.02, -0.06],
];
const KNEES: Profile = [
  [0.02, -0.132],
  [-0.012, -0.14],
  [-0.026, -0.175],
  [-0.005, -0.26],
  [0.07, -0.33],
  [0.3, -0.36],
];

/** All that stays still ahead of the front seats. */
export function dashboard(lines: BodyLines, layout: Layout): BufferGeometry {
  const { face, top, halfWidth } = layout;
  const across = (ahead: number, up: number, radius: number) =>
    rod([face + ahead, -halfWidth, top + up], [face + ahead, halfWidth, top + up], radius);
  const gloveBox = new Vector3(face - 0.026, -0.42, top - 0.2);
  return merge([
    mouldings(lines, layout),
    finished("lacquer", box([0.02, 2 * halfWidth, 0.09], [face + 0.018, 0, top - 0.095])),
    finished(
      "metal",
      across(-0.002, -0.133, 0.0055),
      roundedBox([0.014, 0.1, 0.02], gloveBox.toArray(), 0.006, 1),
    ),
    finished("accent", across(0.006, -0.124, 0.0014)),
    finished("carpet", box([0.02, 2 * halfWidth, 0.42], [face + 0.27, 0, FLOOR_M + 0.2])),
    ...[-1, 1].map((side) =>
      vent(0.15).applyMatrix4(facingDriver(face, side * (halfWidth - 0.125), top - 0.093)),
    ),
    binnacle().applyMatrix4(layout.dials),
    centreStack(layout),
    centreConsole(lines, layout),
  ]);
}

function mouldings(lines: BodyLines, { face, top, halfWidth }: Layout): BufferGeometry {
  const curve = (profile: Profile, inwards: number, droop: number) =>
    profile.map(([ahead, up], index) => {
      const fall = droop * (1 - inwards) ** 5 * (1 - index / profile.length);
      return new Vector3(face + ahead, halfWidth * (1 - inwards), top + up - fall);
    });
  const padAt = (inwards: number, back: number) =>
    new CatmullRomCurve3([lines.screen(0, inwards, 0), ...curve(PAD, inwards, 0.045)]).getPoint(back);
  const kneesAt = (inwards: number, down: number) =>
    new CatmullRomCurve3(curve(KNEES, inwards, 0)).getPoint(down);
  const along = (from: number, to: number, back: number) => steps(from, to, 10).map((at) => padAt(at, back));
  const demister = [0.06, 0.085].flatMap((back) => [along(0.2, 0.55, back), along(0.6, 0.96, back)]);
  const end = surface([0, 1], steps(0, 1, 9), (down, back) => {
    const edge = padAt(0, back);
    return down === 0 ? edge : edge.setZ(FLOOR_M);
  });
  return bothSides(
    merge([
      finished("pad", surface(steps(0, 1, 12), steps(0, 1, 18), padAt), end),
      finished("panel", surface([0, 1], steps(0, 1, 15), kneesAt)),
      finished("cloth", tube(along(0, 1, 0.5), 0.0011, 3)),
      finished("hollow", ...demister.map((slot) => tube(slot, 0.0035, 3)), tube(along(0, 1, 0), 0.009, 4)),
    ]),
  );
}

function vent(width: number): BufferGeometry {
  const outline = roundedRectangle(width, 0.05, 0.012);
  const rim = outline.getPoints(3).map(({ x, y }) => new Vector3(x, y, 0));
  const slats = steps(-0.014, 0.014, 3).map((y) => box([width - 0.008, 0.0028, 0.012], [0, y, -0.002]));
  const frame = rim.flatMap((point, index) => {
    const next = rim[(index + 1) % rim.length] ?? point;
    return point.distanceTo(next) > 1e-4 ? rod(point.toArray(), next.toArray(), 0.0026) : [];
  });
  return merge([
    finished("hollow", new ShapeGeometry(outline, 3).translate(0, 0, -0.006)),
    finished("pad", ...slats),
    finished("metal", ...frame, box([0.02, 0.007, 0.008], [0, 0, 0.004])),
  ]);
}

/** The hood over the dials, in their frame. */
function binnacle(): BufferGeometry {
  const arch = (angle: number, size: number, z: number) =>
    new Vector3(
      0.172 * size * Math.sign(Math.cos(angle)) * Math.abs(Math.cos(angle)) ** 0.6,
      -0.07 + 0.142 * size * Math.abs(Math.sin(angle)) ** 0.55,
      z,
    );
  const angles = steps(0, Math.PI, 28);
  const hood = surface(angles, steps(0, 1, 6), (angle, back) => {
    const point = arch(angle, 1.05, 0.04 - 0.27 * back);
    // The frame leans, so the hood sinks into the dashboard only by falling faster than that.
    return point.setY(point.y - 0.1 * back - 0.045 * back ** 2);
  });
  const rings = [-1, 1].map((side) =>
    new TorusGeometry(DIAL.radius_m + 0.002, 0.0026, 5, 40).translate(side * DIAL.aside_m, 0, 0.003),
  );
  const lip = angles.map((angle) => arch(angle, 1.01, 0.04));
  return merge([
    finished("pad", hood, tube(lip, 0.007, 8)),
    finished(
      "hollow",
      surface(angles, [0, 1], (angle, out) => arch(angle, 0.98, 0.04 * out - 0.002)),
      surface(angles, [0, 0.98], (angle, size) => arch(angle, size, -0.002)),
    ),
    finished("metal", ...rings),
  ]);
}

function centreStack({ face, top, screen }: Layout): BufferGeometry {
  const knobs = [-0.085, 0, 0.085].flatMap((x) => [
    finished("plastic", rod([x, -0.062, 0], [x, -0.062, 0.02], 0.017)),
    finished("metal", new TorusGeometry(0.018, 0.0028, 4, 20).translate(x, -0.062, 0.019)),
    finished("legend", box([0.002, 0.009, 0.002], [x, -0.054, 0.021])),
  ]);
  const stack = merge([
    finished("lacquer", roundedBox([0.29, 0.17, 0.08], [0, -0.025, -0.04], 0.018)),
    ...[-0.076, 0.076].map((x) => vent(0.11).translate(x, 0.012, 0.008)),
    finished("red", rod([0, 0.012, 0], [0, 0.012, 0.004], 0.009)),
    ...knobs,
  ]);
  return merge([
    stack.applyMatrix4(facingDriver(face - 0.05, -0.01, top - 0.145, 12)),
    finished("lacquer", roundedBox([0.236, 0.14, 0.02], [0, 0, -0.011], 0.009)).applyMatrix4(screen),
  ]);
}

function centreConsole({ eye }: BodyLines, { face }: Layout): BufferGeometry {
  const length = face + 0.2 - (eye.x - 0.2);
  return merge([
    finished(
      "pad",
      roundedBox([length, 0.21, 0.26], [eye.x - 0.2 + length / 2, 0, FLOOR_M + 0.13], 0.03),
      roundedBox([0.22, 0.24, 0.3], [face + 0.08, -0.01, 0.6], 0.03),
    ),
    finished("cloth", roundedBox([0.28, 0.18, 0.1], [eye.x - 0.07, 0, 0.57], 0.035)),
    finished("metal", roundedBox([0.21, 0.135, 0.012], [eye.x + 0.52, 0, 0.53], 0.006, 1)),
    finished("lacquer", roundedBox([0.198, 0.123, 0.016], [eye.x + 0.52, 0, 0.531], 0.006, 1)),
  ]);
}
