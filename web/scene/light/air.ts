import { Color } from "three";
import type { Conditions } from "../../core/types";
import { type Climate, climateOf } from "./climate";

/** Shaders' clocks lose their precision if they run on. Every rate is a whole number of turns in this time. */
const CYCLE_S = 200 * Math.PI;

/** `gust` is how hard the wind is blowing at a place, from 0 to about 1. Gusts travel `downwind`. */
export const WIND_GLSL = `
  uniform float time, wind;
  const vec3 downwind = vec3(0.94, 0.34, 0.0);
  float gust(vec2 place) {
    float along = dot(place, downwind.xy), across = dot(place, vec2(-downwind.y, downwind.x));
    return wind * (0.5 + 0.3 * sin(0.9 * time - 0.16 * along + 1.5 * sin(0.11 * across)) +
                   0.2 * sin(2.3 * time - 0.55 * along + 2.0 * sin(0.37 * across + 0.2 * time)));
  }`;

/** The time of day and the weather, as materials share them. They may change without anything being rebuilt. */
export class Air {
  climate: Climate;
  readonly uniforms = {
    night: { value: 0 },
    wet: { value: 0 },
    wind: { value: 0 },
    haze: { value: new Color() },
    visibility: { value: 0 },
    time: { value: 0 },
  };

  constructor(private conditions: Conditions) {
    this.climate = this.apply();
  }

  /** Says whether anything has changed. */
  change(conditions: Conditions): boolean {
    const changed =
      conditions.night !== this.conditions.night || conditions.weather !== this.conditions.weather;
    if (changed) {
      this.conditions = conditions;
      this.climate = this.apply();
    }
    return changed;
  }

  pass(elapsed_s: number): void {
    const { time } = this.uniforms;
    time.value = (time.value + elapsed_s) % CYCLE_S;
  }

  private apply(): Climate {
    const climate = climateOf(this.conditions);
    const { night, wet, wind, haze, visibility } = this.uniforms;
    night.value = Number(climate.night);
    wet.value = Number(climate.wet);
    wind.value = climate.wind;
    haze.value.set(climate.haze);
    visibility.value = climate.visibility_m;
    return climate;
  }
}
