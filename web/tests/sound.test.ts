import { describe, expect, test } from "vitest";
import { clipsFor } from "../audio/clips";
import { engineNote } from "../audio/engine-note";
import type { Car, CarSpec, Controls } from "../core/types";
import { AT_REST, stillCar } from "./support/still-car";

describe("the engine's note", () => {
  const note = (car: Partial<Car>, controls: Partial<Controls> = {}) =>
    engineNote(stillCar({ gear: "1", ...car, controls: { ...AT_REST, clutch: 1, ...controls } }), {
      bite_point: 0.6,
    } as CarSpec);

  test("rises with the revs, and grows louder and brighter with the load", () => {
    expect(note({ engine_rpm: 3000 }).firing_hz).toBe(100);
    const [coasting, pulling] = [0, 0.6].map((throttle) => note({ engine_rpm: 2000 }, { throttle }));
    expect(pulling.level).toBeGreaterThan(1.3 * coasting.level);
    expect(pulling.brightness_hz).toBeGreaterThan(1.5 * coasting.brightness_hz);
    expect(note({ engine_rpm: 0, engine_running: false }).level).toBe(0);
  });

  test("drops by over a semitone at the bite point, and shudders, but only in gear", () => {
    const [free, biting] = [0.61, 0.48].map((clutch) => note({}, { clutch }));
    expect(free).toEqual(note({}));
    expect(free.firing_hz / biting.firing_hz).toBeGreaterThan(2 ** (1 / 12));
    expect(biting.shudder).toBeGreaterThan(4 * free.shudder);
    expect(note({ gear: "N" }, { clutch: 0.48 })).toEqual(free);
  });
});

describe("clips", () => {
  const list = { 请靠边停车: "stop.mp3", 中途停车: "fault.mp3", "，扣5分": "five.mp3" };

  test("say a prompt, or a fault and its deduction", () => {
    expect(clipsFor("请靠边停车", list)).toEqual(["stop.mp3"]);
    expect(clipsFor("中途停车，扣5分", list)).toEqual(["fault.mp3", "five.mp3"]);
  });

  test.each(["请靠边停车，注意后方", "请在前方靠边停车", "中途停车，扣15分", "", "constructor"])(
    "do not say %j with other words",
    (text) => expect(clipsFor(text, list)).toEqual([]),
  );
});
