import { Vector3 } from "three";
import type { Conditions, Weather } from "../../core/types";

/** Or, at night, to the moon. */
export const TO_SUN = new Vector3(-0.5, -0.58, 0.64).normalize();

/** How a room's time of day and weather look. */
export interface Climate {
  night: boolean;
  wet: boolean;
  /** Nothing can be made out beyond this. */
  visibility_m: number;
  /** The colour that things fade to. */
  haze: number;
  zenith: number;
  /** The share of the sky that is cloud. */
  cloud: number;
  /** 1 for a fresh breeze. */
  wind: number;
  /** The strengths of the sun or moon, and of the sky's own light. */
  direct: number;
  diffuse: number;
  shadows: boolean;
}

type Light = Pick<Climate, "haze" | "zenith" | "direct" | "diffuse">;

const AIR: Record<Weather, Pick<Climate, "visibility_m" | "cloud" | "wind">> = {
  clear: { visibility_m: 1100, cloud: 0.42, wind: 1 },
  rain: { visibility_m: 260, cloud: 1, wind: 1.5 },
  fog: { visibility_m: 90, cloud: 0, wind: 0.35 },
};

const DAY: Record<Weather, Light> = {
  clear: { haze: 0xc9e2f0, zenith: 0x1a7ad4, direct: 2.9, diffuse: 1.6 },
  rain: { haze: 0xa3acb4, zenith: 0x6f7b88, direct: 0.45, diffuse: 1.9 },
  fog: { haze: 0xc9ced2, zenith: 0xd5d9dc, direct: 0.3, diffuse: 2.4 },
};

const NIGHT: Record<Weather, Light> = {
  clear: { haze: 0x1d2740, zenith: 0x050914, direct: 0.1, diffuse: 0.16 },
  rain: { haze: 0x20242e, zenith: 0x0d1016, direct: 0.03, diffuse: 0.16 },
  fog: { haze: 0x2e3038, zenith: 0x202229, direct: 0.02, diffuse: 0.2 },
};

export function climateOf({ night, weather }: Conditions): Climate {
  return {
    night,
    wet: weather === "rain",
    shadows: !night && weather === "clear",
    ...AIR[weather],
    ...(night ? NIGHT : DAY)[weather],
  };
}
