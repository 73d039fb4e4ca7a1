// What coaches teach holds for the car as it is drawn, from the seat as it is set.

import "./support/no-browser";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Core } from "../core/core";
import type { Landmark } from "../core/guide";
import type { YardItemKind } from "../core/types";
import { Guide } from "../guide/guide";
import { BodyLines } from "../scene/car/lines";
import { sightLines } from "../scene/car/sight-lines";
import { USUAL_SEAT } from "../scene/seat";
import { loadCore } from "./support/core";
import { Server } from "./support/program";

const server = new Server();
let core: Core;
beforeAll(async () => {
  core = await loadCore(await server.start());
});
afterAll(() => server.remove());

/** Each step of a demonstration that has a reference point, as it was just before the step. */
function demonstrate(item: YardItemKind): { phrase: string; landmark: Landmark }[] {
  core.host({ name: "Bot", class: "C1", driver_key: "", seat_token: "" });
  core.request({ type: "practice", item, course: null });
  const guide = new Guide(core);
  const steps = [];
  for (let time_s = 0; time_s < 200 && core.view().status.verdict === "undecided"; time_s += 0.25) {
    core.demonstrate(time_s);
    guide.follow("C1", false);
    const next = guide.guidance.value?.upcoming;
    if (next?.landmark) {
      const { phrase } = next.cue;
      steps[steps.length - Number(steps.at(-1)?.phrase === phrase)] = { phrase, landmark: next.landmark };
    }
  }
  expect(core.view().status.verdict).toBe("passed");
  return steps;
}

const demonstrated = new Map<YardItemKind, ReturnType<typeof demonstrate>>();
function landmarksOf(item: YardItemKind) {
  demonstrated.set(item, demonstrated.get(item) ?? demonstrate(item));
  return demonstrated.get(item);
}

/** Nobody judges a reference point more finely. */
const near = (past_m: number) => Math.abs(past_m) < 0.2;

test.each<[YardItemKind, string, Landmark["marker"], string]>([
  ["bay", "lock-right", "mirror", "control line"],
  ["bay", "stop", "mirror", "edge line beside the bay"],
  ["bay", "lock-left", "bonnet-left", "edge line opposite the bay"],
  ["s-curve", "one-turn-left", "bonnet-left", "right edge line"],
  ["hill", "stop", "mirror", "pole line"],
])("in the %s, %s comes as the %s meets the %s", (item, phrase, marker, en) => {
  expect(landmarksOf(item)).toContainEqual({
    phrase,
    landmark: { marker, line: expect.objectContaining({ en }), past_m: expect.toSatisfy(near) },
  });
});

test("the wiper's joint runs along a line 30 cm from the car's right side, and moves with the seat", () => {
  const lines = new BodyLines(core.content.cars.C1.shape);
  const gap_m = (up_cm: number) =>
    -sightLines(lines, { ...USUAL_SEAT, up_cm }).wiperJoint.y - lines.halfWidth;
  expect(gap_m(0)).toBeCloseTo(0.3, 1);
  expect(gap_m(5)).toBeLessThan(0.25);
});
