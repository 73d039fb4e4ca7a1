export const GRAPHICS = ["auto", "high", "medium", "low", "off"] as const;
/** `off` draws nothing: the instruments and the map still work. */
export type Graphics = (typeof GRAPHICS)[number];
type Preset = Exclude<Graphics, "auto" | "off">;

/** How much of the world one view draws. */
export interface Detail {
  depth_m: number;
  trees: number;
  /** How many of the nearest road users are drawn at all, and how many of their cars in full. */
  users: number;
  fineCars: number;
}

export interface Quality {
  /** None at 0. */
  shadowTexels: number;
  skyTexels: number;
  mostPixelRatio: number;
  /** The least width of a mirror's picture. */
  mirrorPixels: number;
  /** Mirrors take turns, one frame in two, if that still gives each this many pictures a second. */
  mirrorHz: number;
  /** How far from the eye blades of grass stand, and how many tufts of them on a square metre. */
  grass: { reach_m: number; density: number };
  direct: Detail;
  mirrors: Detail;
}

export const PRESETS: Record<Preset, Quality> = {
  high: {
    shadowTexels: 4096,
    skyTexels: 1024,
    mostPixelRatio: 2,
    mirrorPixels: 512,
    mirrorHz: 55,
    grass: { reach_m: 32, density: 9 },
    direct: { depth_m: 1100, trees: 2000, users: 160, fineCars: 32 },
    mirrors: { depth_m: 900, trees: 400, users: 24, fineCars: 6 },
  },
  medium: {
    shadowTexels: 2048,
    skyTexels: 512,
    mostPixelRatio: 1.5,
    mirrorPixels: 384,
    mirrorHz: 27,
    grass: { reach_m: 24, density: 5 },
    direct: { depth_m: 900, trees: 800, users: 120, fineCars: 12 },
    mirrors: { depth_m: 700, trees: 150, users: 20, fineCars: 3 },
  },
  low: {
    shadowTexels: 0,
    skyTexels: 512,
    mostPixelRatio: 1,
    mirrorPixels: 256,
    mirrorHz: 27,
    grass: { reach_m: 16, density: 3 },
    direct: { depth_m: 700, trees: 350, users: 90, fineCars: 6 },
    mirrors: { depth_m: 500, trees: 60, users: 20, fineCars: 2 },
  },
};

/** The next preset down, and how many times the wanted length of a frame is too slow to stay. */
const STEPS: Partial<Record<Preset, { next: Preset; slow: number }>> = {
  high: { next: "medium", slow: 1.35 },
  medium: { next: "low", slow: 2.2 },
};
const PATIENCE_S = 3;
/** One frame counts for no more than this, so that a hitch or a hidden tab does not decide. */
const LONGEST_FRAME_S = 0.5;

/**
 * Picks the preset. `auto` steps down whenever frames have mostly been slow for a while. It never steps up, since
 * a frame that waits for the screen does not tell how much time it had to spare.
 */
export class QualityChooser {
  private slow_s = 0;

  constructor(private preset: Preset = "high") {}

  choose(graphics: Exclude<Graphics, "off">, frame_s: number, wanted_s = 1 / 60): Quality {
    if (graphics !== "auto") {
      return PRESETS[graphics];
    }
    const step = STEPS[this.preset];
    if (step) {
      const counted_s = Math.min(frame_s, LONGEST_FRAME_S);
      this.slow_s = Math.max(0, this.slow_s + (frame_s > step.slow * wanted_s ? counted_s : -counted_s));
      if (this.slow_s >= PATIENCE_S) {
        this.preset = step.next;
        this.slow_s = 0;
      }
    }
    return PRESETS[this.preset];
  }
}
