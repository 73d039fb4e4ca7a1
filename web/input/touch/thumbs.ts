import { signal } from "@preact/signals";
import type { Car, Look } from "../../core/types";
import { touchWords } from "../../i18n/touch";
import type { Action } from "../actions";
import { type Device, deviceInUse, type Positions } from "../device";
import type { Inputs } from "../inputs";
import { WINDING_RATE } from "../steering";
import { clamp, towards } from "../travel";

const STANDING_MPS = 0.05;
/** Enough for the hill. */
const HOLDING_BRAKE = 0.35;
const CLUTCH_BUTTON = "touch clutch";

/**
 * The controls on the screen. Two thumbs cannot hold a wheel, two pedals and a lever at once, so the wheel, the
 * clutch, the brake of a standing car and a look through a window all stay where they are put.
 */
export class Thumbs implements Device {
  readonly kind = "touch";
  /** Follows every tick, so that the wheel keeps up with the thumb. */
  readonly steering = signal(0);
  readonly brakeHeld = signal(false);
  readonly clutchFloored = signal(false);
  readonly window = signal<Look | undefined>(undefined);
  private readonly manual = signal(false);
  private wheel: { at: number; winding: boolean } | undefined;
  private throttle = 0;
  private brake = 0;
  private lettingBrakeOff = false;
  private clutch: number | undefined;
  private placements: number | undefined;
  private standing = true;

  constructor(private readonly inputs: Inputs) {}

  nameOf(action: Action): string | undefined {
    const forward = this.manual.value ? "1" : "D";
    return action === "forward" ? forward : touchWords().names[action];
  }

  press(action: Action): void {
    if (action === "creep") {
      this.leaveClutch();
    }
    this.inputs.press(this, `touch ${action}`, action);
  }

  release(action: Action): void {
    this.inputs.release(`touch ${action}`);
  }

  /** The thumb has moved round the rim by so many locks. */
  dragWheel(by: number): void {
    const from = this.wheel && !this.wheel.winding ? this.wheel.at : this.steering.peek();
    this.wheel = { at: clamp(from + by, -1, 1), winding: false };
  }

  /** It then stays put at parking speed, and returns to the middle on the road. */
  dropWheel(): void {
    this.wheel = undefined;
  }

  /** Winds on by so many locks, from where the wheel is or is already going. */
  windBy(locks: number): void {
    this.windTo((this.wheel?.at ?? this.steering.peek()) + locks);
  }

  windTo(steering: number): void {
    this.wheel = { at: clamp(steering, -1, 1), winding: true };
  }

  pressThrottle(travel: number): void {
    this.throttle = travel;
    this.brakeHeld.value &&= travel === 0;
  }

  /** A car that is standing when the thumb leaves is held, until either pedal is touched again. */
  pressBrake(travel: number): void {
    if (travel > 0 && this.brake === 0) {
      this.lettingBrakeOff = this.brakeHeld.peek();
    } else if (travel === 0 && this.brake > 0) {
      this.brakeHeld.value = !this.lettingBrakeOff && this.standing;
    }
    this.brake = travel;
  }

  /** To the floor, where it stays; or from there gently up. */
  tapClutch(): void {
    const wasDown = this.clutchFloored.peek() || this.clutch === 1;
    this.leaveClutch();
    this.clutchFloored.value = !wasDown;
    if (!wasDown) {
      this.inputs.press(this, CLUTCH_BUTTON, "clutch");
    }
  }

  placeClutch(travel: number): void {
    this.leaveClutch();
    this.clutch = travel;
  }

  /** After a pause, when the inputs have forgotten what was down. */
  resume(): void {
    if (this.clutchFloored.peek()) {
      this.inputs.press(undefined, CLUTCH_BUTTON, "clutch");
    }
  }

  read(car: Car): Positions {
    if (car.placements !== this.placements || deviceInUse.peek() !== this) {
      this.letGo();
    }
    this.placements = car.placements;
    this.standing = Math.abs(car.speed_mps) < STANDING_MPS;
    this.manual.value = car.manual;
    const { wheel } = this;
    const steering = wheel?.winding ? towards(car.controls.steering, wheel.at, WINDING_RATE) : wheel?.at;
    this.steering.value = steering ?? car.controls.steering;
    return {
      steering,
      throttle: this.throttle,
      brake: Math.max(this.brake, this.brakeHeld.peek() ? HOLDING_BRAKE : 0),
      clutch: this.clutch,
      look: this.window.peek(),
    };
  }

  private leaveClutch(): void {
    this.clutch = undefined;
    this.clutchFloored.value = false;
    this.inputs.release(CLUTCH_BUTTON);
  }

  private letGo(): void {
    this.wheel = undefined;
    this.brakeHeld.value = false;
    this.window.value = undefined;
    this.leaveClutch();
  }
}
