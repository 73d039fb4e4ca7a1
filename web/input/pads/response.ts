import { clamp } from "../travel";
import { type Readings, reading, type Travel } from "./readings";

/** `rest` is its reading when straight, `full` at its left stop, and `opposite` at its right. */
export interface WheelTravel extends Travel {
  opposite: number;
  /** From stop to stop. */
  degrees: number;
}

/** At each end of a pedal's travel, so that a worn one still comes fully off and goes fully on. */
const SLACK = 0.03;
/** A hat's directions are 2/7 apart on its axis. */
const HAT_TOLERANCE = 0.12;

/** From 0 (released) to 1; undefined if its device is not there. */
export function pedalTravel(readings: Readings, pedal: Travel): number | undefined {
  const value = reading(readings, pedal);
  if (value === undefined) {
    return undefined;
  }
  const share = (value - pedal.rest) / (pedal.full - pedal.rest);
  return clamp((share - SLACK) / (1 - 2 * SLACK), 0, 1);
}

export function isDown(readings: Readings, button: Travel): boolean {
  const off = Math.abs((reading(readings, button) ?? button.rest) - button.full);
  return off < (button.channel.startsWith("button") ? 0.5 : HAT_TOLERANCE);
}

/** From -1 (at its right stop) to 1; undefined if its device is not there. */
export function wheelTravel(readings: Readings, wheel: Omit<WheelTravel, "degrees">): number | undefined {
  const value = reading(readings, wheel);
  if (value === undefined) {
    return undefined;
  }
  const left = (value - wheel.rest) / (wheel.full - wheel.rest);
  const right = (value - wheel.rest) / (wheel.opposite - wheel.rest);
  return clamp(left >= 0 ? left : -right, -1, 1);
}

/** How far to each side a wheel turns just as the car's does. */
export function matchedDegrees(wheel_deg: number, car_deg: number): number {
  return clamp(wheel_deg - car_deg / 2, 0, car_deg / 2);
}

/**
 * The car's steering, from -1 to 1. A wheel that turns less far than the car's matches it degree for degree about
 * the middle, and makes up the difference smoothly towards its stops.
 */
export function steeringFor(travel: number, wheel_deg: number, car_deg: number): number {
  const angle_deg = (Math.abs(travel) * wheel_deg) / 2;
  const lacking_deg = Math.max(0, (car_deg - wheel_deg) / 2);
  const matched_deg = matchedDegrees(wheel_deg, car_deg);
  const beyond = lacking_deg > 0 ? Math.max(0, angle_deg - matched_deg) / (wheel_deg / 2 - matched_deg) : 0;
  return Math.sign(travel) * Math.min(1, (angle_deg + lacking_deg * beyond ** 2) / (car_deg / 2));
}
