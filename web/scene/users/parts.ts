import type { BufferGeometry, ColorRepresentation } from "three";
import type { Triple } from "../../core/types";
import { tinted, withValue } from "../geometry";

/** What a surface is. `paint` and `trousers` take each road user's own colours. From `head` on, they are lamps. */
export const ROLES = [
  "matt",
  "paint",
  "trousers",
  "glass",
  "chrome",
  "head",
  "tail",
  "reverse",
  "left",
  "right",
  "lit",
] as const;
export type Role = (typeof ROLES)[number];

/** How a part turns about its pivot. Opposite limbs `swing` and `counter-swing`, and shins also bend. */
export const MOTIONS = [
  "fixed",
  "roll",
  "steer",
  "door",
  "swing",
  "counter-swing",
  "shin",
  "counter-shin",
] as const;
export type Motion = (typeof MOTIONS)[number];

/** A piece of a road user. Such pieces merge into one model, which Figures draws in one call. */
export function part(role: Role, colour: ColorRepresentation, ...shapes: BufferGeometry[]): BufferGeometry {
  return hinged(withValue(tinted(colour, ...shapes), "role", [ROLES.indexOf(role)]), "fixed", [0, 0, 0]);
}

export function hinged(piece: BufferGeometry, motion: Motion, pivot: Triple): BufferGeometry {
  return withValue(piece, "hinge", [...pivot, MOTIONS.indexOf(motion)]);
}

/** A copy of a wheel that was made about the origin, in its place. */
export function mounted(wheel: BufferGeometry, motion: Motion, hub: Triple): BufferGeometry {
  return hinged(wheel.clone().translate(...hub), motion, hub);
}

/** From a hip to the knee that a shin bends at. */
export const THIGH_M = 0.42;

/** Lenses as they are unlit. */
export const LENSES = { head: 0xcfd8e2, tail: 0x8c0c14, reverse: 0xa9a9ad, indicator: 0x9c5a14 };
export const GLASS = 0x0e161d;
export const TRIM = 0x15171a;
