import "./support/no-browser";
import { expect, test } from "vitest";
import type { Car } from "../core/types";
import { deviceInUse } from "../input/device";
import { Thumbs } from "../input/touch/thumbs";
import { benchSeat } from "./support/bench-seat";
import { BITE } from "./support/still-car";

function onPhone(changes: Partial<Car> = {}) {
  const seat = benchSeat(changes);
  const thumbs = new Thumbs(seat.inputs);
  seat.inputs.attach(thumbs);
  deviceInUse.value = thumbs;
  seat.wait(0);
  return { ...seat, thumbs };
}

test("the wheel stays put in the yard, and its buttons add up even while it is winding", () => {
  const { thumbs, wait } = onPhone({ speed_mps: -0.7 });
  thumbs.dragWheel(0.1);
  wait(0);
  thumbs.dropWheel();
  expect(wait(5).steering).toBeCloseTo(0.1);
  thumbs.windBy(-2);
  wait(0.2);
  thumbs.windBy(1 / 3);
  expect(wait(2).steering).toBeCloseTo(-2 / 3);
});

test("on the road a dragged wheel returns to the middle", () => {
  const { thumbs, wait } = onPhone({ on_road: true, speed_mps: 10 });
  thumbs.dragWheel(0.1);
  expect(wait(2).steering).toBe(0.1);
  thumbs.dropWheel();
  expect(wait(3).steering).toBe(0);
});

test("the brake holds a standing car until either pedal is touched, and never a moving one", () => {
  const { thumbs, wait, car } = onPhone({ speed_mps: 0.2 });
  const tapBrake = () => {
    thumbs.pressBrake(0.2);
    wait(0.1);
    thumbs.pressBrake(0);
    return wait(1).brake;
  };
  expect(tapBrake()).toBe(0);
  car.speed_mps = 0;
  expect([tapBrake(), tapBrake(), tapBrake()].map(Math.sign)).toEqual([1, 0, 1]);
  thumbs.pressThrottle(0.2);
  expect(wait(1)).toMatchObject({ brake: 0, throttle: 0.2 });
});

test("the clutch latches on the floor, across a pause too, and wherever it is dragged to", () => {
  const { thumbs, wait, inputs } = onPhone({ manual: true, gear: "1" });
  thumbs.tapClutch();
  inputs.releaseAll();
  thumbs.resume();
  expect(wait(5).clutch).toBe(1);
  thumbs.tapClutch();
  expect(wait(1).clutch).toBe(BITE);
  thumbs.placeClutch(0.42);
  expect(wait(5).clutch).toBe(0.42);
});

test("nothing stays latched once the room has placed the car", () => {
  const { thumbs, wait, car } = onPhone({ manual: true, gear: "N" });
  thumbs.tapClutch();
  thumbs.windTo(1);
  thumbs.window.value = "left";
  const placed = car.controls;
  expect(wait(2)).toMatchObject({ clutch: 1, steering: 1, look: "left" });
  Object.assign(car, { placements: 2, controls: placed });
  expect(wait(1)).toMatchObject({ clutch: 0, steering: 0, look: "ahead" });
});
