import type { Object3D } from "three";

/** The main camera sees this layer, and the mirrors do not. In a headset, three.js keeps 1 and 2 for the eyes. */
export const DIRECT_VIEW = 3;

/** For what would cost the mirrors a draw call each, and tell the driver nothing there. */
export function keepOutOfMirrors<T extends Object3D>(object: T): T {
  object.traverse((part) => part.layers.set(DIRECT_VIEW));
  return object;
}
