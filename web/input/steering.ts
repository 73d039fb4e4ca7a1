import type { Car } from "../core/types";
import type { Intent } from "./device";
import { clamp, TICK_S, towards } from "./travel";

/** In locks a second: as fast as hands can. */
export const WINDING_RATE = 0.95;
/** A tap trims the wheel, and a held key winds it. */
const RATE = { first: 0.2, most: WINDING_RATE, reached_s: 0.35 };
/** Above this speed the keys wind less lock, and more slowly, so that a held key corners at about 3 m/s². */
const FULL_LOCK_MPS = 3.5;
/** Below this the wheel stays where it is put, as a real one does. */
const SELF_CENTRING_MPS = { yard: 4.5, road: 1.5 };
/** A wheel that is let go returns most of the way in this distance. */
const SELF_CENTRING_M = 2.5;
const STRAIGHT = 0.001;

/** Works the wheel from keys or a stick, unless a device places it. */
export class Steering {
  private turning = 0;
  private turning_s = 0;
  private centring = false;

  steer(steering: number, car: Car, { held, steering: placed, stick = 0 }: Intent): number {
    if (placed !== undefined) {
      this.centring = false;
      return clamp(placed, -1, 1);
    }
    const speed_mps = Math.abs(car.speed_mps);
    const excess_mps = speed_mps - SELF_CENTRING_MPS[car.on_road ? "road" : "yard"];
    const reach = Math.min(1, (FULL_LOCK_MPS / speed_mps) ** 2);
    if (stick !== 0) {
      this.centring = false;
      return followStick(steering, stick, reach, excess_mps > 0);
    }
    const turning = Number(held.has("steerLeft")) - Number(held.has("steerRight"));
    this.turning_s = turning === this.turning ? this.turning_s + TICK_S : 0;
    this.turning = turning;
    this.centring = turning === 0 && (this.centring || held.has("centre"));

    if (this.centring) {
      return towards(steering, 0, RATE.most);
    }
    if (turning === 0) {
      return letGo(steering, excess_mps);
    }
    const rate = RATE.first + (RATE.most - RATE.first) * Math.min(this.turning_s / RATE.reached_s, 1) ** 2;
    if (turning * steering < 0) {
      return towards(steering, 0, rate);
    }
    return towards(steering, turning * reach, rate * Math.min(1, 2 * reach));
  }
}

/** Where the wheel stays put, the stick sets how fast it turns. Where it springs back, the stick sets how far. */
function followStick(steering: number, stick: number, reach: number, sprung: boolean): number {
  const push = stick * Math.abs(stick);
  return sprung
    ? towards(steering, push * reach, RATE.most)
    : towards(steering, Math.sign(stick) * reach, Math.abs(push) * RATE.most);
}

function letGo(steering: number, excess_mps: number): number {
  if (excess_mps <= 0) {
    return steering;
  }
  const rate = clamp((Math.abs(steering) * excess_mps) / SELF_CENTRING_M, 0, RATE.most);
  return Math.abs(steering) < STRAIGHT ? 0 : towards(steering, 0, rate);
}
