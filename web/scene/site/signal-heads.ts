import type { BufferGeometry } from "three";
import type { Aspect, Prop } from "../../core/types";
import { box, merge, pole, tinted } from "../geometry";
import type { Panel } from "./placing";

/** A little over life size, since a screen has far fewer dots than an eye. */
const LENS_M = { overhead: 0.52, post: 0.34 };
const FRONT_M = 0.3;

export interface Lens extends Panel {
  aspect: Aspect;
}

/** One housing, in its prop's coordinates. */
export interface Head {
  lenses: Lens[];
  /** Where it counts down the seconds. */
  counter?: Panel;
}

export function headsOf({ kind, arm_m = 0, size_m: [, , height] }: Prop): Head[] {
  if (kind === "walk-signal") {
    return [onPost(["red", "green"], height)];
  }
  const aspects: Aspect[] = ["red", "amber", "green"];
  if (arm_m === 0) {
    return [onPost(aspects, height)];
  }
  const size = LENS_M.overhead;
  const panel = (place: number) => ({
    x: FRONT_M,
    y: -arm_m + 1.2 * size * (place - 1),
    z: height,
    width: size,
    height: size,
  });
  const lenses = aspects.map((aspect, place) => ({ ...panel(place), aspect }));
  const counter = { ...panel(3.5), width: 1.7 * size, height: 1.4 * size };
  // The second head is for a driver so near that the roof hides the first.
  return [{ lenses, counter }, onPost(aspects, 3.9)];
}

function onPost(aspects: Aspect[], top: number): Head {
  const size = LENS_M.post;
  const lenses = aspects.map((aspect, place) => {
    return { aspect, x: FRONT_M, y: 0, z: top - 1.2 * size * (place + 0.5), width: size, height: size };
  });
  return { lenses };
}

export function signalHousing(prop: Prop): BufferGeometry {
  const [depth, , height] = prop.size_m;
  const steel = [pole([0, 0, -0.2], [0, 0, height + 0.15], depth / 2, depth * 0.38)];
  if (prop.arm_m) {
    steel.push(pole([0, 0, height], [0, -prop.arm_m - 0.6, height], 0.1, 0.06));
  }
  const panels = headsOf(prop).flatMap(({ lenses, counter }) => (counter ? [...lenses, counter] : lenses));
  const cases = panels.map(({ x, y, z, width, height: tall }) =>
    box([0.2, 1.22 * width, 1.22 * tall], [x - 0.13, y, z]),
  );
  return merge([tinted(0xcfd4d8, ...steel), tinted(0x16181b, ...cases)]);
}
