// Where the glass is on the surfaces of BodyLines.

/** The stretches of the cabin's side, from front to rear, that are glass. */
export const SIDE_WINDOWS = [
  [0.018, 0.455],
  [0.505, 0.86],
] as const;
export const WINDOW_TOP = 0.9;
/** Where the front doors end. */
export const DOOR_BACK = 0.48;
/** The bar behind the small front window: where it leaves the belt, and how far up it meets the pillar. */
export const QUARTER_LIGHT = { back: 0.085, up: 0.36 };
export const SCREEN_EDGE = 0.055;
export const REAR_SCREEN_EDGE = 0.12;
export const SCREEN_TOP = 0.95;
