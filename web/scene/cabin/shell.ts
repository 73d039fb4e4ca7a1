import { type BufferGeometry, MathUtils, Vector3 } from "three";
import { Greenhouse } from "../car/greenhouse";
import type { BodyLines } from "../car/lines";
import { mirrorCentre } from "../car/mirror-mounts";
import { DOOR_BACK, QUARTER_LIGHT, SCREEN_EDGE, SCREEN_TOP, SIDE_WINDOWS, WINDOW_TOP } from "../car/windows";
import { ball, bothSides, box, merge, mirrored, rod, roundedBox, steps, surface, tube } from "../geometry";
import { finished, jointed } from "./finishes";
import { FLOOR_M } from "./layout";

type Edge = (along: number) => Vector3;

/** The roof lining, doors, floor and seats: what the mirrors see of the cabin. */
export function shell(lines: BodyLines): BufferGeometry {
  const { eye, halfWidth, cabin } = lines;
  const door = merge([doorPanel(lines, 0.035, DOOR_BACK), frontDoorFittings(lines)]);
  const seat = frontSeat().translate(eye.x, eye.y, 0);
  const shelf = surface([0, 1], steps(0, 1, 4), (back, inwards) =>
    back === 1 ? lines.screen(1, inwards, 0.02) : lines.side(0.8, 0).multiply(new Vector3(1, 1 - inwards, 1)),
  );
  const benchWidth = 2 * halfWidth - 0.3;
  return merge([
    bothSides(merge([lining(lines), doorPanel(lines, DOOR_BACK, 1), finished("carpet", shelf)])),
    mirrored(door),
    jointed("door", door),
    mirrored(seat),
    jointed("seat", seat),
    finished(
      "cloth",
      leaning(roundedBox([0.14, benchWidth, 0.5], [0, 0, 0.26], 0.05, 1)).translate(0.3, 0, 0.48),
      roundedBox([0.46, benchWidth, 0.2], [0.55, 0, 0.42], 0.05, 1),
    ),
    finished(
      "carpet",
      box([cabin.front - 0.4, 2 * halfWidth - 0.2, 0.02], [cabin.front / 2 + 0.2, 0, FLOOR_M]),
    ),
  ]);
}

/** What hangs from the roof ahead of the driver. */
export function overhead(lines: BodyLines): BufferGeometry {
  const mirror = mirrorCentre(lines, "inner");
  const mount = lines.screen(0, 1, 0.84).add(new Vector3(0, 0, -0.008));
  const header = lines.roof(0, 0.45);
  const visor = roundedBox([0.15, 0.36, 0.022], [-0.075, 0, 0], 0.01)
    .rotateY(0.16)
    .translate(header.x - 0.04, header.y + 0.01, header.z - 0.036);
  const clip = roundedBox(
    [0.022, 0.02, 0.026],
    [header.x - 0.04, header.y - 0.14, header.z - 0.034],
    0.006,
    1,
  );
  const middle = lines.roof(0.05, 1);
  const lamp = roundedBox([0.13, 0.15, 0.03], [middle.x - 0.04, 0, middle.z - 0.035], 0.012);
  const handle = [0.1, 0.12, 0.18, 0.24, 0.26].map((back, index) =>
    lines.side(back, 0.96).add(new Vector3(0, -0.03, index % 4 === 0 ? -0.01 : -0.04)),
  );
  return merge([
    finished("visor", bothSides(visor), lamp, mirrored(tube(handle, 0.01))),
    finished(
      "plastic",
      bothSides(clip),
      roundedBox([0.1, 0.06, 0.02], [0, 0, 0], 0.009)
        .rotateY(0.55)
        .translate(...mount.toArray()),
      rod([mirror.x + 0.02, -0.005, mirror.z + 0.01], mount.toArray(), 0.009),
    ),
  ]);
}

/** The left half. */
function lining(lines: BodyLines): BufferGeometry {
  const [front, rear] = SIDE_WINDOWS;
  const middle = new Vector3(lines.eye.x - 0.2, 0, 0.95);
  const skin = new Greenhouse(lines, 1)
    .frame()
    .translate(...middle.clone().negate().toArray())
    .scale(0.993, 0.993, 0.985)
    .translate(...middle.toArray());
  const screenSide: Edge = (up) => lines.screen(0, SCREEN_EDGE, up);
  const screenTop: Edge = (at) => lines.screen(0, SCREEN_EDGE + at * (1 - SCREEN_EDGE), SCREEN_TOP);
  const windowTop: Edge = (at) => lines.side(front[0] + at * (rear[1] - front[0]), WINDOW_TOP);
  const upright = (back: number) => (up: number) => lines.side(back, up);
  const below = (top: number, edge: Edge) => (at: number) => edge(at * top);
  const seals = [
    below(SCREEN_TOP, screenSide),
    screenTop,
    windowTop,
    ...SIDE_WINDOWS.flat().map((back) => below(WINDOW_TOP, upright(back))),
  ];
  return merge([
    finished(
      "lining",
      skin,
      padding(screenSide, upright(front[0]), new Vector3(-0.016, -0.018, -0.016)),
      padding(upright(front[1]), upright(rear[0]), new Vector3(0, -0.04, 0)),
      padding(windowTop, (at) => lines.roof(0.02 + 0.85 * at, 0.2), new Vector3(0, -0.012, -0.016), 0.008),
      padding(screenTop, (at) => lines.roof(0.1, 0.1 + 0.9 * at), new Vector3(0, 0, -0.014), 0.008),
    ),
    finished("hollow", ...seals.map((edge) => tube(steps(0, 1, 8).map(edge), 0.006, 4))),
  ]);
}

/** A cushion between two edges, the second of which is sunk so as not to show through the roof. */
function padding(from: Edge, to: Edge, swell: Vector3, sink_m = 0): BufferGeometry {
  return surface(steps(0, 1, 8), steps(0, 1, 5), (along, across) => {
    const point = from(along).lerp(to(along), across);
    point.z -= 0.003 + sink_m * across;
    return point.addScaledVector(swell, Math.sin(Math.PI * across) ** 0.7);
  });
}

/** The inside of the left wall, between two places along the cabin. */
function doorPanel(lines: BodyLines, from: number, to: number): BufferGeometry {
  const band = (rows: [inset: number, drop: number][]) =>
    surface(steps(from, to, 3), steps(0, rows.length - 1, rows.length - 1), (back, row) => {
      const [inset, drop] = rows[Math.round(row)] ?? [0, 0];
      const point = lines.side(back, 0).sub(new Vector3(0, inset, drop));
      return point.setZ(Math.max(point.z, point.x < 0.45 ? 0.72 : FLOOR_M));
    });
  return merge([
    finished(
      "hollow",
      band([
        [0, -0.002],
        [0.012, -0.002],
      ]),
    ),
    finished(
      "pad",
      band([
        [0.012, 0],
        [0.04, 0.003],
        [0.06, 0.02],
        [0.066, 0.06],
        [0.06, 0.095],
      ]),
    ),
    finished(
      "metal",
      band([
        [0.06, 0.095],
        [0.066, 0.1],
        [0.06, 0.106],
      ]),
    ),
    finished(
      "cloth",
      band([
        [0.06, 0.106],
        [0.05, 0.18],
        [0.06, 0.26],
      ]),
    ),
    finished(
      "panel",
      band([
        [0.06, 0.26],
        [0.075, 0.4],
        [0.06, 0.72],
      ]),
    ),
  ]);
}

function frontDoorFittings(lines: BodyLines): BufferGeometry {
  const { eye } = lines;
  const inside = lines.side(0.2, 0).y - 0.06;
  const belt = lines.belt(eye.x + 0.5);
  const bar = steps(0, 1, 3).map((up) =>
    lines.side(MathUtils.lerp(QUARTER_LIGHT.back, SIDE_WINDOWS[0][0], up), QUARTER_LIGHT.up * up),
  );
  const shut = lines.side(DOOR_BACK, 0);
  return merge([
    finished("hollow", tube(bar, 0.007)),
    finished("carpet", ball([0.08, 0.012, 0.08], [eye.x + 0.62, inside - 0.012, 0.46], 16)),
    finished("plastic", box([0.01, 0.08, shut.z - 0.32], [shut.x + 0.01, shut.y - 0.02, shut.z / 2 + 0.13])),
    finished("pad", roundedBox([0.6, 0.1, 0.05], [eye.x + 0.27, inside - 0.02, belt - 0.25], 0.022)),
    finished(
      "lacquer",
      roundedBox([0.15, 0.045, 0.05], [eye.x + 0.44, inside - 0.036, belt - 0.247], 0.008, 1),
    ),
    finished(
      "hollow",
      roundedBox([0.14, 0.02, 0.046], [eye.x + 0.56, inside + 0.002, belt - 0.062], 0.009, 1),
    ),
    finished(
      "metal",
      roundedBox([0.105, 0.014, 0.018], [eye.x + 0.565, inside - 0.012, belt - 0.058], 0.006, 1),
    ),
  ]);
}

/** About the floor under the driver's eyes. */
function frontSeat(): BufferGeometry {
  const back = (...parts: BufferGeometry[]) => leaning(merge(parts)).translate(-0.13, 0, 0.48);
  const sides = [-0.21, 0.21];
  return merge([
    finished(
      "cloth",
      roundedBox([0.5, 0.36, 0.14], [0.13, 0, 0.44], 0.05, 1),
      back(roundedBox([0.11, 0.36, 0.54], [0, 0, 0.27], 0.05, 1)),
    ),
    finished(
      "leather",
      ...sides.map((y) => roundedBox([0.48, 0.09, 0.17], [0.12, y, 0.45], 0.04, 1)),
      back(
        ...sides.map((y) => roundedBox([0.16, 0.09, 0.48], [0.015, y, 0.25], 0.04, 1)),
        roundedBox([0.1, 0.23, 0.17], [0.04, 0, 0.67], 0.045),
      ),
    ),
    finished("metal", back(...[-0.06, 0.06].map((y) => rod([0.01, y, 0.5], [0.03, y, 0.62], 0.006)))),
  ]);
}

function leaning(part: BufferGeometry): BufferGeometry {
  return part.rotateY(-0.28);
}
