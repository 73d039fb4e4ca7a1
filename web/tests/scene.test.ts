import { expect, test } from "vitest";
import { PRESETS, QualityChooser } from "../scene/quality";
import { seatFrom, USUAL_SEAT } from "../scene/seat";
import { Turf } from "../scene/site/turf";
import { HeadLooks } from "../xr/head-looks";

function presetAfter(frames: [count: number, frame_s: number][], wanted_s?: number) {
  const chooser = new QualityChooser();
  const lengths = frames.flatMap(([count, frame_s]) => Array<number>(count).fill(frame_s));
  const chosen = lengths.map((frame_s) => chooser.choose("auto", frame_s, wanted_s)).pop();
  return Object.keys(PRESETS).find((name) => PRESETS[name] === chosen);
}

test("the preset steps down as far as frames stay slow, and not for a hitch or a hidden tab", () => {
  expect(presetAfter([[600, 1 / 60]])).toBe("high");
  expect(
    presetAfter([
      [100, 1 / 60],
      [1, 90],
      [100, 1 / 60],
      [3, 0.4],
    ]),
  ).toBe("high");
  expect(presetAfter([[600, 1 / 30]])).toBe("medium");
  expect(presetAfter([[100, 1 / 12]])).toBe("low");
  expect(presetAfter([[600, 1 / 60]], 1 / 90)).toBe("medium");
});

test("a stored seat that is damaged or out of range still gives a place to sit", () => {
  const stored = { ahead_cm: 900, up_cm: "tall", left_down_deg: -3, colour: 1 };
  expect(seatFrom(stored)).toEqual({ ...USUAL_SEAT, ahead_cm: 12, left_down_deg: -3 });
});

test("grass grows on the lawn and its banks, and not where paving covers them", () => {
  const mesh = (material: "grass" | "asphalt", ...corners: number[]) => ({
    material,
    positions: new Float32Array(corners),
  });
  const lawn = [-900, -900, 0, 900, -900, 0, 0, 900, 0];
  const bank = [-8, 0, 0, -4, 0, 2, -8, 4, 0];
  const turf = new Turf([mesh("grass", ...lawn, ...bank), mesh("asphalt", -8, 8, 0, -8, 5, 0, 40, 8, 0)]);
  const heightAt = turf.within({ x: -8, y: 0, side_m: 8 });
  expect([heightAt(-1, 1), heightAt(-6, 1), heightAt(-2, 7)]).toEqual([0, 1, undefined]);
});

function looksOf(turn_deg: number, up_deg: number, steering: number, seconds: number): string[] {
  const looks = new HeadLooks();
  return Array.from({ length: 90 * seconds }, () => {
    looks.follow(turn_deg, up_deg, steering, 1 / 90);
    return looks.look;
  }).filter((look, index, all) => look !== all[index - 1]);
}

test("a head that may be at a mirror or at its window counts as both, and looking into a bend is looking ahead", () => {
  expect(looksOf(10, -8, 0, 3)).toEqual(["ahead"]);
  expect(looksOf(0, -22, 0, 1)).toEqual(["instruments"]);
  expect(looksOf(35, -12, 0, 0.5)).toEqual(["left-mirror", "left"]);
  expect(looksOf(-55, 0, 0, 0.5)).toEqual(["right", "right-mirror"]);
  expect(looksOf(-95, 0, 0, 1)).toEqual(["right-shoulder"]);
  expect(looksOf(35, 0, 0.3, 3).pop()).toBe("ahead");
  expect(looksOf(35, 0, -0.3, 3)).not.toContain("ahead");
});
