import type { Car } from "../core/types";
import type { Action } from "./actions";
import { type Device, deviceInUse, type Intent, type Positions } from "./device";

export interface InputListener {
  /** Whether the car can be worked now, as it cannot behind a menu. */
  driving(): boolean;
  /** Comes before each change, with its time, so that a slow frame does not stretch or shift a press. */
  catchUp(time_s?: number): void;
  /** Any action, driving or not. */
  pressed(action: Action): void;
}

/** Gathers every device into one intent a tick. Devices push their buttons, and are asked for their positions. */
export class Inputs {
  private readonly devices = new Set<Device>();
  private readonly down = new Map<string, Action>();
  private pressed: Action[] = [];

  constructor(private readonly listener: InputListener) {}

  get driving(): boolean {
    return this.listener.driving();
  }

  attach(device: Device): void {
    this.devices.add(device);
  }

  detach(device: Device): void {
    this.devices.delete(device);
    if (deviceInUse.peek() === device) {
      deviceInUse.value = undefined;
    }
  }

  /**
   * `button` is any name that is unique among all devices, and that `release` will be given. A device takes over
   * unless it only fills in for a control that the one in use lacks, as the keyboard does beside a wheel.
   */
  press(device: Device | undefined, button: string, action: Action, time_s?: number): void {
    if (this.driving) {
      this.listener.catchUp(time_s);
      this.down.set(button, action);
      this.pressed.push(action);
      const inUse = deviceInUse.peek();
      if (device && (!inUse || inUse.nameOf(action))) {
        deviceInUse.value = device;
      }
    }
    this.listener.pressed(action);
  }

  /** Returns whether it was down. */
  release(button: string, time_s?: number): boolean {
    if (this.down.has(button)) {
      this.listener.catchUp(time_s);
    }
    return this.down.delete(button);
  }

  releaseAll(): void {
    this.down.clear();
    this.pressed = [];
  }

  take(car: Car): Intent {
    const { pressed } = this;
    this.pressed = [];
    let positions: Positions = {};
    let look: Positions["look"];
    for (const device of this.devices) {
      const read = device.read?.(car) ?? {};
      look ??= read.look;
      positions = device === deviceInUse.peek() ? read : positions;
    }
    return { ...positions, look, held: new Set([...this.down.values(), ...pressed]), pressed };
  }
}
