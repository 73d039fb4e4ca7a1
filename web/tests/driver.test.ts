import { describe, expect, test } from "vitest";
import type { Car, Controls } from "../core/types";
import type { Action } from "../input/actions";
import { Driver } from "../input/driver";
import { AT_REST, BITE, stillCar } from "./support/still-car";

/** A driver in a car that stays just as the test sets it. */
function seat(changes: Partial<Car> = {}) {
  const driver = new Driver();
  const car = stillCar(changes);
  const hold = (seconds: number, ...actions: Action[]): Controls => {
    let controls = driver.work(car, { held: new Set(actions), pressed: actions });
    for (let tick = 1; tick < seconds * 60; tick++) {
      controls = driver.work(car, { held: new Set(actions), pressed: [] });
    }
    return controls;
  };
  return { car, hold, wait: (seconds: number) => hold(seconds), tap: (action: Action) => hold(0, action) };
}

describe("the wheel", () => {
  test("stays where it is put at parking speed, and centres itself at road speed", () => {
    const { car, hold, wait } = seat({ speed_mps: -2 });
    const { steering } = hold(0.8, "steerRight");
    expect(steering).toBeLessThan(-0.4);
    expect(wait(10).steering).toBe(steering);
    car.speed_mps = 10;
    expect(wait(4).steering).toBe(0);
  });

  test("moves by a hair for a tap, and to full lock in a second and a half", () => {
    const { hold, wait } = seat();
    expect(hold(0.08, "steerLeft").steering).toBeCloseTo(0.02, 2);
    wait(0.1);
    expect(hold(1.5, "steerLeft").steering).toBe(1);
  });

  test("goes back to the very middle after one tap on the centre key", () => {
    const { hold, tap, wait } = seat();
    hold(2, "steerLeft");
    tap("centre");
    expect(wait(1.2).steering).toBe(0);
  });
});

test.each([5, 11, 17])(
  "at %d m/s on the road, a held key corners no harder than at walking pace",
  (speed_mps) => {
    const { hold, wait } = seat({ on_road: true, speed_mps });
    const FULL_LOCK_RADIUS_M = 4;
    const sideways_mps2 = (hold(3, "steerLeft").steering * speed_mps ** 2) / FULL_LOCK_RADIUS_M;
    expect(sideways_mps2).toBeCloseTo(3, 0);
    expect(wait(5).steering).toBe(0);
  },
);

describe("the brake", () => {
  test("is gentle on the road, unless the creep key makes it an emergency", () => {
    const { hold } = seat({ on_road: true, speed_mps: 11 });
    expect(hold(1, "brake").brake).toBeLessThan(0.3);
    expect(hold(0.2, "brake", "creep").brake).toBe(1);
  });

  test("is under half pressed in the yard, and fully at speed", () => {
    expect(seat({ speed_mps: 5 }).hold(5, "brake").brake).toBeLessThan(0.5);
    expect(seat({ speed_mps: 20 }).hold(2, "brake").brake).toBe(1);
  });

  test("holds an automatic back while creeping, until the accelerator is pressed", () => {
    const { hold, wait } = seat({ speed_mps: 1 });
    expect(wait(1).brake).toBeGreaterThan(0.1);
    expect(hold(1, "throttle").throttle).toBeGreaterThan(0.2);
    expect(wait(1)).toMatchObject({ brake: 0, throttle: 0 });
  });
});

describe("the clutch", () => {
  test("goes to the floor, waits at the bite point, and comes up gently from there", () => {
    const { hold, wait, tap } = seat({ manual: true, gear: "1", speed_mps: 0.7 });
    expect(hold(0.2, "clutch").clutch).toBe(1);
    expect(wait(5).clutch).toBe(BITE);
    tap("creep");
    expect(wait(0.5).clutch).toBeGreaterThan(BITE - 0.15);
    expect(wait(3).clutch).toBe(0);
  });

  test("goes down with the brake only while creeping", () => {
    const { hold, tap, wait } = seat({ manual: true, gear: "1", speed_mps: 1 });
    expect(hold(0.3, "brake").clutch).toBe(1);
    tap("creep");
    wait(5);
    expect(hold(1, "brake").clutch).toBe(0);
  });
});

test("the lever waits for a clutch that is on its way down, and the accelerator is lifted", () => {
  const { hold, wait } = seat({
    manual: true,
    gear: "1",
    speed_mps: 5,
    controls: { ...AT_REST, lever: "1" },
  });
  hold(3, "throttle");
  expect(hold(0.03, "throttle", "clutch", "second").lever).toBe("1");
  expect(hold(0.3, "throttle", "clutch")).toMatchObject({ lever: "2", clutch: 1, throttle: 0 });
  expect(wait(1).clutch).toBe(0);
});

test("a tap is a glance, taps are taken in turn, and a held key keeps looking", () => {
  const { hold, tap, wait } = seat();
  tap("leftMirror");
  tap("leftShoulder");
  expect([wait(0.3).look, wait(0.4).look, wait(0.4).look]).toEqual(["left-mirror", "left-shoulder", "ahead"]);
  expect(hold(3, "lookRight").look).toBe("right");
  expect(wait(0.1).look).toBe("ahead");
});

test.each(["lowBeam", "highBeam"] as const)("a flash from %s shows high beam and ends dipped", (beam) => {
  const { tap, wait } = seat();
  tap(beam);
  tap("flash");
  expect([wait(0.2).lamps, wait(0.2).lamps]).toEqual(["high-beam", "low-beam"]);
});

test("the walk key goes round the car, and in or out only through an open door", () => {
  const { car, tap } = seat();
  const walk = () => tap("walk").whereabouts;
  expect(walk()).toBe("seated");
  tap("door");
  car.speed_mps = 2;
  expect(walk()).toBe("seated");
  car.speed_mps = 0;
  expect(tap("walk")).toMatchObject({ whereabouts: "at-door", seat_belt: false });
  tap("door");
  expect([walk(), walk()]).toEqual(["behind", "far-side"]);
  expect([tap("door").door_open, tap("hazards").hazards]).toEqual([false, false]);
  expect([walk(), walk()]).toEqual(["in-front", "at-door"]);
  tap("door");
  expect(walk()).toBe("seated");
});

test("the ignition key cranks until the engine runs, and then stops it", () => {
  const { car, tap, wait } = seat({ engine_running: false, controls: { ...AT_REST, ignition: "off" } });
  tap("ignition");
  expect(wait(0.5).ignition).toBe("start");
  car.engine_running = true;
  expect(wait(0.1).ignition).toBe("on");
  expect(tap("ignition").ignition).toBe("off");
});

test("a placement's controls replace the driver's", () => {
  const { car, hold, wait } = seat();
  hold(1, "steerLeft", "signalLeft", "reverse");
  const placed: Controls = { ...AT_REST, lever: "P", parking_brake: true, seat_belt: false };
  Object.assign(car, { placements: 2, controls: placed });
  expect(wait(1)).toEqual(placed);
});
