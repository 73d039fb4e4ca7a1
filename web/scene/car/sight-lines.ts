// The coaches' reference points: which ground a part of the car covers, as seen from the seat. All are in the
// car's coordinates, with x ahead of the rear axle and y to the left.

import type { Vector3 } from "three";
import { wiperJoint } from "../cabin/wipers";
import { steps } from "../geometry";
import { eyeOf, type Seat } from "../seat";
import type { BodyLines } from "./lines";
import { GLASSES, mirrorCentre, RIM_M } from "./mirror-mounts";

export interface SightLines {
  eye: Vector3;
  /** On the ground, just under the middle of the left mirror. */
  leftMirrorEdge: Vector3;
  /** On the ground, just over the bonnet's corners. */
  bonnetLeft: Vector3;
  bonnetRight: Vector3;
  /** On the ground, just over the joint of the driver's wiper. */
  wiperJoint: Vector3;
}

export function sightLines(lines: BodyLines, seat: Seat): SightLines {
  const eye = eyeOf(lines, seat);
  const beyond = (part: Vector3) => eye.clone().lerp(part, eye.z / (eye.z - part.z));
  const mirrorEdge = mirrorCentre(lines, "left");
  mirrorEdge.z -= GLASSES.left.height / 2 + RIM_M;
  // The wing's top edge climbs the windscreen as it runs ahead, and then falls away. That is its corner.
  const corner = (side: number) =>
    steps(lines.cabin.front, lines.nose - 0.45, 24)
      .map((x) => lines.deck(lines.flank(x), 0))
      .map((point) => beyond(point.setY(side * point.y)))
      .reduce((furthest, ground) => (ground.x > furthest.x ? ground : furthest));
  return {
    eye,
    leftMirrorEdge: beyond(mirrorEdge),
    bonnetLeft: corner(1),
    bonnetRight: corner(-1),
    wiperJoint: beyond(wiperJoint(lines)),
  };
}
