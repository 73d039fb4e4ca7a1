// The page's own keys and thumbs, in a room inside the core, in virtual time.

import "./support/no-browser";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Core } from "../core/core";
import { type Cue, takeGuidance } from "../core/guide";
import type { Car, Controls, LicenceClass, YardItemKind } from "../core/types";
import type { Action } from "../input/actions";
import { deviceInUse } from "../input/device";
import { Driver } from "../input/driver";
import { Inputs } from "../input/inputs";
import { Thumbs } from "../input/touch/thumbs";
import { loadCore } from "./support/core";
import { Server } from "./support/program";

const REACTION_S = 0.45;
/** As often as the page passes on what the guide has said. */
const STEP_S = 1 / 15;
/** A thumb half way up the pedal. */
const BRAKING = 0.28;
const TAPS: Partial<Record<Cue["phrase"], Action>> = {
  "forward-gear": "forward",
  "reverse-gear": "reverse",
  "apply-parking-brake": "parkingBrake",
  "release-parking-brake": "parkingBrake",
  "hill-start": "parkingBrake",
  "signal-left": "signalLeft",
  "signal-off": "signalLeft",
};

const server = new Server();
let core: Core;
beforeAll(async () => {
  core = await loadCore(await server.start());
});
afterAll(() => server.remove());

interface Pupil {
  obey(cue: Cue, car: Car): void;
  work(car: Car): Controls;
}

/** Presses keys as the cues say, and sees nothing but the panel's count of the wheel's turns. */
class Typist implements Pupil {
  private readonly driver = new Driver();
  private pressed: Action[] = [];
  private steering = 0;
  private winding: Action | undefined;
  private braking = true;

  constructor(private readonly turnsToLock: number) {}

  obey({ phrase, turns }: Cue, car: Car): void {
    if (turns !== null) {
      this.steering = turns / this.turnsToLock;
      const side = this.steering > car.controls.steering ? "steerLeft" : "steerRight";
      this.winding = turns === 0 ? "centre" : side;
    }
    this.braking = phrase === "stop" || (this.braking && phrase !== "go" && phrase !== "hill-start");
    this.pressed.push(...[TAPS[phrase] ?? []].flat());
  }

  work(car: Car) {
    const left = this.steering - car.controls.steering;
    if ((this.winding === "steerLeft" && left <= 0) || (this.winding === "steerRight" && left >= 0)) {
      this.winding = undefined;
    }
    const pressed = this.pressed.splice(0);
    const held = new Set<Action>([...pressed, ...[this.winding ?? [], this.braking ? "brake" : []].flat()]);
    return this.driver.work(car, { held, pressed });
  }
}

/** Has the right thumb for the brake and the lever, one at a time, and the left for the wheel. */
class Thumber implements Pupil {
  private readonly driver = new Driver();
  private readonly inputs = new Inputs({ driving: () => true, catchUp: () => {}, pressed: () => {} });
  private readonly thumbs = new Thumbs(this.inputs);
  private stopping = true;
  private taps: Action[] = [];

  constructor(private readonly turnsToLock: number) {
    this.inputs.attach(this.thumbs);
    deviceInUse.value = this.thumbs;
  }

  obey({ phrase, turns }: Cue): void {
    if (turns !== null) {
      this.thumbs.windTo(turns / this.turnsToLock);
    }
    this.stopping ||= phrase === "stop";
    if ((phrase === "go" || phrase === "hill-start") && this.thumbs.brakeHeld.value) {
      this.thumbs.pressBrake(BRAKING);
      this.thumbs.pressBrake(0);
    }
    this.taps.push(...[TAPS[phrase] ?? []].flat());
  }

  work(car: Car): Controls {
    const { thumbs } = this;
    if (this.stopping) {
      this.stopping = car.speed_mps !== 0 || car.controls.brake === 0;
      thumbs.pressBrake(this.stopping ? BRAKING : 0);
    } else {
      for (const action of this.taps.splice(0, 1)) {
        thumbs.press(action);
        thumbs.release(action);
      }
    }
    return this.driver.work(car, this.inputs.take(car));
  }
}

function expectPassed(licenceClass: LicenceClass, item: YardItemKind, pupil: Pupil): void {
  core.host({ name: "Mei", class: licenceClass, driver_key: "", seat_token: "" });
  core.request({ type: "practice", item, course: null });
  const heard: { due_s: number; cue: Cue }[] = [];
  for (let time_s = 0; time_s < 200 && core.view().status.verdict === "undecided"; time_s += STEP_S) {
    core.advance(time_s, (car) => pupil.work(car));
    const cue = takeGuidance(core)?.said;
    if (cue) {
      heard.push({ due_s: time_s + REACTION_S, cue });
    }
    if (heard[0]?.due_s <= time_s) {
      pupil.obey(heard.shift().cue, core.car());
    }
  }
  expect(core.view().status).toMatchObject({ verdict: "passed", faults: [] });
}

test.each<[LicenceClass, YardItemKind]>([
  ["C2", "bay"],
  ["C1", "parallel"],
  ["C2", "s-curve"],
  ["C2", "right-angle"],
  ["C1", "hill"],
])("in %s, %s is passed on the keys by obeying the cues", (licenceClass, item) => {
  expectPassed(licenceClass, item, new Typist(core.content.cars[licenceClass].turns_to_lock));
});

test.each<YardItemKind>(["bay", "parallel", "s-curve", "right-angle", "hill"])(
  "in C1, %s is passed with two thumbs by obeying the cues",
  (item) => expectPassed("C1", item, new Thumber(core.content.cars.C1.turns_to_lock)),
);
