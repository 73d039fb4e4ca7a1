import type { BufferGeometry } from "three";
import { tinted, withValue } from "../geometry";

/** The parts that move, each by a matrix of its own. They are modelled about their pivots. */
export const JOINTS = [
  "fixed",
  "wheel",
  "stalk",
  "lever",
  "parkingBrake",
  "clutch",
  "brake",
  "throttle",
  "revs",
  "speed",
  "door",
  "seat",
  "leftArm",
  "leftBlade",
  "rightArm",
  "rightBlade",
] as const;
export type Joint = (typeof JOINTS)[number];

/** Colour, gloss, grain, and how much it glows when the lamps are on. */
const FINISHES = {
  pad: [0x3a3d43, 0.3, 1, 0],
  plastic: [0x26282c, 0.3, 0.4, 0],
  hollow: [0x08090a, 0, 0, 0],
  lacquer: [0x0d0f12, 0.8, 0, 0],
  metal: [0xb9c0c8, 1, 0, 0],
  panel: [0xb4a893, 0.15, 0.7, 0],
  lining: [0x54565c, 0, 0.9, 0],
  visor: [0x5f6167, 0, 0.6, 0],
  leather: [0x292a2e, 0.45, 1, 0],
  cloth: [0x8a6248, 0.2, 1, 0],
  carpet: [0x45454a, 0, 2, 0],
  mark: [0xffc83d, 0.2, 0.5, 0.1],
  legend: [0xcfd6de, 0, 0, 0.5],
  accent: [0x4aa8ff, 0, 0, 0.7],
  red: [0xff3c28, 0, 0, 1],
} satisfies Record<string, [number, number, number, number]>;
export type Finish = keyof typeof FINISHES;

/** A piece of the cabin. Such pieces merge into one mesh, which the cabin's material draws in one call. */
export function finished(finish: Finish, ...shapes: BufferGeometry[]): BufferGeometry {
  const [colour, ...qualities] = FINISHES[finish];
  return jointed("fixed", withValue(tinted(colour, ...shapes), "finish", qualities));
}

export function jointed(joint: Joint, piece: BufferGeometry): BufferGeometry {
  return withValue(piece, "joint", [JOINTS.indexOf(joint)]);
}
