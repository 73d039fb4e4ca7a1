import "./support/no-browser";
import { beforeEach, describe, expect, test } from "vitest";
import type { Car } from "../core/types";
import { deviceInUse } from "../input/device";
import { outcomeOf, STEPS } from "../input/pads/calibration";
import { Learning } from "../input/pads/learning";
import { Pads } from "../input/pads/pads";
import { steeringFor } from "../input/pads/response";
import { NO_WHEEL, wheelSetUp } from "../input/pads/set-up";
import { benchSeat } from "./support/bench-seat";

const HAT_AT_REST = 1.28571;

function device(id: string, axes: number[], mapping: GamepadMappingType = "") {
  return { id, mapping, axes, buttons: Array.from({ length: 18 }, () => ({ value: 0 })) };
}
type Fake = ReturnType<typeof device>;

function rig(plugged: Fake[], changes: Partial<Car> = {}) {
  const seat = benchSeat(changes);
  const pads = new Pads(seat.inputs, () => 1.5);
  let learning = new Learning();
  const poll = () => {
    pads.take(plugged);
    learning.watch(pads.readings.value);
    return seat.wait(0);
  };
  const move = (pad: Fake, axis: number, ...values: number[]) =>
    values.map((value) => {
      pad.axes[axis] = value;
      return poll();
    });
  const set = (pad: Fake, button: number, value: number) => {
    pad.buttons[button].value = value;
    return poll();
  };
  const tap = (pad: Fake, button: number) => [set(pad, button, 1), set(pad, button, 0)];
  /** Does one step of the wizard. Returns whether it found anything. */
  const teach = (name: string, act: () => unknown) => {
    learning = new Learning();
    poll();
    act();
    const step = STEPS.find((other) => other.name === name);
    const outcome = outcomeOf(step, wheelSetUp.value, learning, pads.readings.value);
    wheelSetUp.value = outcome?.setUp ?? wheelSetUp.value;
    return outcome !== undefined;
  };
  const teachWheel = (pad: Fake, axis: number, left: number, degrees: number) => {
    teach("wheel", () => move(pad, axis, left / 2, left, 0, -left, 0.02));
    teach("quarter", () => move(pad, axis, (-left * 187) / degrees));
    move(pad, axis, 0);
  };
  return { ...seat, pads, poll, move, set, tap, teach, teachWheel };
}

beforeEach(() => {
  wheelSetUp.value = NO_WHEEL;
});

describe("pedals", () => {
  test.each([
    { rest: 1, full: -1, axis: 5 },
    { rest: -1, full: 1, axis: 1 },
    { rest: 0, full: 1, axis: 2 },
    { rest: 0, full: -0.6, axis: 3 },
  ])(
    "that run from $rest to $full use all their travel, and the hat is never one",
    ({ rest, full, axis }) => {
      const wheel = device("G920", [0, 0, 0, 0, 0, 0, 0, 0, 0, HAT_AT_REST]);
      wheel.axes[axis] = rest;
      const { move, teach } = rig([wheel]);
      const knockHat = () => move(wheel, 9, -1, HAT_AT_REST);
      const middle = (rest + full) / 2;

      expect(teach("throttle", knockHat)).toBe(false);
      expect(teach("throttle", () => move(wheel, axis, middle, full))).toBe(false);
      move(wheel, axis, rest);
      teach("throttle", () => [knockHat(), move(wheel, axis, middle, full, rest)]);
      teach("brake", () => move(wheel, 7, 1, 0));

      const [half, floored, released] = move(wheel, axis, middle, full, rest).map(({ throttle }) => throttle);
      expect(half).toBeCloseTo(0.5);
      expect([floored, released]).toEqual([1, 0]);
    },
  );

  test("that read 0 until first moved are at rest, also after being plugged in again", () => {
    const wheel = device("G29", [0, 0, 0]);
    const plugged = [wheel];
    const { move, teach, teachWheel, poll } = rig(plugged);
    teachWheel(wheel, 0, -1, 900);
    // The brake wakes, and jumps to its rest, while the accelerator is being learnt.
    teach("throttle", () => [move(wheel, 1, 0.98), move(wheel, 2, 1), move(wheel, 1, 0, -1, 1)]);
    teach("brake", () => move(wheel, 2, -1, 1));

    for (let replugged = 0; replugged < 2; replugged++) {
      plugged.pop();
      poll();
      wheel.axes = [0.2, 0, 0];
      plugged.push(wheel);
      for (const controls of [...move(wheel, 1, 0, 0, 0, 1), ...move(wheel, 2, 0, 1)]) {
        expect(controls).toMatchObject({ throttle: 0, brake: 0 });
        expect(controls.steering).toBeLessThan(0);
      }
      expect(move(wheel, 2, 0)[0].brake).toBeCloseTo(0.5);
    }
  });

  test("may share one axis, but not one half of it", () => {
    const wheel = device("Old wheel", [0, 0]);
    const { move, teach } = rig([wheel]);
    teach("throttle", () => move(wheel, 1, -1, 0));
    expect(teach("brake", () => move(wheel, 1, -1, 0))).toBe(false);
    teach("brake", () => move(wheel, 1, 1, 0));
    expect(move(wheel, 1, -1, 1)).toMatchObject([
      { throttle: 1, brake: 0 },
      { throttle: 0, brake: 1 },
    ]);
  });
});

describe("a wheel", () => {
  test.each([-1, 1])("whose left is %d is measured, and matched to the car's degree for degree", (left) => {
    const wheel = device("Wheel", [1, 1, 0]);
    const { move, teachWheel } = rig([wheel]);
    teachWheel(wheel, 2, left, 900);
    expect(wheelSetUp.value.steering.degrees).toBe(900);
    const [oneTurn, stop] = move(wheel, 2, (left * 360) / 450, -left);
    expect(oneTurn.steering * 1.5).toBeCloseTo(1);
    expect(stop.steering).toBe(-1);
  });

  test("that was turned right first is put right by the quarter turn", () => {
    const wheel = device("Wheel", [0]);
    const { move, teach } = rig([wheel]);
    teach("wheel", () => move(wheel, 0, 1, -1, 0));
    teach("quarter", () => move(wheel, 0, 0.2));
    expect(move(wheel, 0, -1)[0].steering).toBe(1);
  });

  test.each([180, 270, 540, 720, 900, 1080, 1440])(
    "of %d degrees steers evenly, and reaches lock",
    (degrees) => {
      const car_deg = (wheel_deg: number) => 540 * steeringFor(wheel_deg / (degrees / 2), degrees, 1080);
      expect(car_deg(0.01) / 0.01).toBeCloseTo(1, 2);
      expect(car_deg(Math.min(degrees / 2, 540))).toBeCloseTo(540);
      for (let angle = 1; angle <= Math.min(degrees / 2, 540); angle++) {
        expect(car_deg(angle) - car_deg(angle - 1)).toBeGreaterThan(0.999);
        expect(car_deg(-angle)).toBe(-car_deg(angle));
      }
    },
  );

  test("works with pedals and a shifter on plugs of their own, in any order", () => {
    const [wheel, pedals, shifter] = [
      device("Wheel", [0, HAT_AT_REST]),
      device("Pedals", [1]),
      device("H", []),
    ];
    const plugged = [wheel, pedals, shifter];
    const { move, set, tap, teach, teachWheel, wait } = rig(plugged, { manual: true });
    teachWheel(wheel, 0, -1, 1080);
    teach("clutch", () => move(pedals, 0, -1, 1));
    teach("second", () => tap(shifter, 1));
    teach("signalLeft", () => move(wheel, 1, 0.71429, HAT_AT_REST));
    plugged.reverse();

    expect(move(pedals, 0, -1)[0].clutch).toBe(1);
    expect([set(shifter, 1, 1).lever, wait(1).lever, set(shifter, 1, 0).lever]).toEqual(["2", "2", "N"]);
    expect(move(wheel, 1, 1, 0.71429).map(({ indicator }) => indicator)).toEqual(["off", "left"]);
    expect(
      ["clutch", "second", "signalLeft", "seatBelt"].map((action) => deviceInUse.value.nameOf(action)),
    ).toEqual(["Clutch", "Gear 2", "✚←", undefined]);
  });

  test("keeps the car while the keyboard fills in, and gives it up to the steering keys", () => {
    const wheel = device("Wheel", [0]);
    const { move, teachWheel, inputs, wait } = rig([wheel]);
    const keys = { kind: "keys", nameOf: () => "K" } as const;
    teachWheel(wheel, 0, -1, 1080);
    move(wheel, 0, -0.5);
    inputs.press(keys, "KeyB", "seatBelt");
    expect(wait(0)).toMatchObject({ steering: 0.5, seat_belt: false });
    inputs.press(keys, "KeyD", "steerRight");
    expect(wait(3).steering).toBe(-1);
  });
});

describe("a gamepad, with no set-up", () => {
  const gamepad = () => device("Xbox", [0.08, 0, 0, 0], "standard");

  test("winds the wheel, which stays put at parking speed and follows the stick on the road", () => {
    const pad = gamepad();
    const { move, wait, car } = rig([pad]);
    move(pad, 0, -1);
    const { steering } = wait(0.5);
    expect(steering).toBeGreaterThan(0.4);
    move(pad, 0, 0.1);
    expect(wait(2).steering).toBe(steering);

    Object.assign(car, { on_road: true, speed_mps: 10 });
    move(pad, 0, 0.7);
    expect(wait(2).steering).toBeCloseTo(-0.05, 2);
  });

  test("has pedals on its triggers, looks on its right stick, and second meanings", () => {
    const pad = gamepad();
    const { move, set, tap, wait, commands } = rig([pad]);
    set(pad, 7, 1);
    expect(wait(0.5).throttle).toBe(1);
    move(pad, 2, -0.7);
    expect(move(pad, 3, -0.7)[0].look).toBe("left-mirror");
    expect(tap(pad, 2)[0].lever).toBe("N");
    set(pad, 5, 1);
    expect(tap(pad, 2)[0]).toMatchObject({ lever: "N", door_open: true });
    expect(commands).toEqual(["gearDown", "door"]);
    expect(["door", "reverse", "leftMirror"].map((action) => deviceInUse.value.nameOf(action))).toEqual([
      "RB+X",
      "X",
      "RS↖",
    ]);
  });

  test("lets go of everything when it is unplugged", () => {
    const plugged = [gamepad()];
    const { set, poll, wait } = rig(plugged, { manual: true, gear: "N" });
    set(plugged[0], 7, 1);
    set(plugged[0], 4, 1);
    expect(wait(1).clutch).toBe(1);
    plugged.pop();
    poll();
    expect(wait(1)).toMatchObject({ clutch: 0, throttle: 0 });
  });
});
