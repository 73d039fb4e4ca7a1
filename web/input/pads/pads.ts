import { computed, signal } from "@preact/signals";
import type { Car } from "../../core/types";
import { deviceInUse } from "../device";
import type { Inputs } from "../inputs";
import { StandardGamepad } from "./gamepad";
import { ANY_GAMEPAD, connectedPads, type Pad, type Readings, readPads } from "./readings";
import { travelsOf, wheelSetUp } from "./set-up";
import { Wheel } from "./wheel";

/** By a timer, since frames may be slow, and stop altogether in a headset. */
const POLL_MS = 12;

/** Everything that comes through the Gamepad API. */
export class Pads {
  /** Every device by its name. The gamepad in use is there as `ANY_GAMEPAD` too. */
  readonly readings = signal<Readings>(new Map());
  /** Something is plugged in that needs setting up. */
  readonly unknown = computed(
    () => !wheelSetUp.value.steering && [...this.readings.value.values()].some((pad) => !pad.standard),
  );
  /** While it is set, buttons are being chosen, and have no meaning. */
  learning = false;
  readonly gamepad: StandardGamepad;
  readonly wheel: Wheel;
  private readonly ofWheel = computed(() => new Set(travelsOf(wheelSetUp.value).map(({ pad }) => pad)));

  constructor(inputs: Inputs, turnsToLock: (car: Car) => number) {
    this.gamepad = new StandardGamepad(inputs);
    this.wheel = new Wheel(inputs, turnsToLock);
    inputs.attach(this.gamepad);
    inputs.attach(this.wheel);
  }

  start(): void {
    setInterval(() => this.take(connectedPads() ?? []), POLL_MS);
  }

  take(connected: Parameters<typeof readPads>[0]): void {
    const last = this.readings.peek();
    if (connected.length === 0 && last.size === 0) {
      return;
    }
    const readings = new Map(readPads(connected, last));
    const ofWheel = this.ofWheel.peek();
    const gamepads = [...readings.values()].filter((pad) => pad.standard && !ofWheel.has(pad.name));
    const inHand = gamepads.find(isWorked) ?? gamepads[0];
    if (inHand) {
      readings.set(ANY_GAMEPAD, inHand);
    }
    this.readings.value = readings;
    this.gamepad.poll(readings, !this.learning);
    this.wheel.poll(readings, !this.learning);

    const inUse = deviceInUse.peek();
    const wheelThere = [...ofWheel].some((name) => readings.has(name));
    if ((inUse === this.gamepad && !inHand) || (inUse === this.wheel && !wheelThere)) {
      deviceInUse.value = undefined;
    }
  }
}

function isWorked({ values }: Pad): boolean {
  return [...values.values()].some((value) => Math.abs(value) > 0.25);
}
