import { expect, test } from "vitest";
import { accessibilityProblems } from "./support/accessibility";
import { useClassroom } from "./support/classroom";
import { pixelsIn } from "./support/graphics";
import { type Learner, PATIENCE } from "./support/learner";

const { visit } = useClassroom();

/** How many pixels of an element's place have the pink of the rear wheels' tracks. */
async function trackPixels({ page }: Learner, id: string): Promise<number> {
  const pixels = await pixelsIn(page, id);
  return pixels.filter(([red, green, blue]) => red > green + 45 && blue > green + 30).length;
}

test("a guided item has spoken cues, a countdown, gaps and tracks, and the mock test has none", async () => {
  const learner = await visit({ help: "guided", mirrors: "down" });
  const spoken = await learner.listen();
  await learner.join("Mei");
  await learner.practise("S-curve");
  await learner.reads(".cues.now", "Forward gear");

  await learner.press("KeyR");
  // Straight tracks are hidden by the car's own flank.
  await learner.holdUntil("KeyA", ({ car }) => car.controls.steering > 0.5);
  expect(await trackPixels(learner, "left-mirror")).toBeGreaterThan(10);
  await learner.seated();
  await learner.placedAfter(() => learner.press("KeyT"));

  const countdown = async () => Number.parseFloat(await learner.page.locator(".countdown").textContent());
  await learner.inStep(async () => {
    await learner.moveOff();
    await learner.reads(".cues", "NextOne turn left");
    const first_m = await countdown();
    expect(first_m).toBeGreaterThan(1);
    await learner.wait(1);
    await expect.poll(countdown, PATIENCE).toBeLessThan(first_m);
    await learner.reads(".gaps", "Right");
    expect(await learner.page.locator(".gaps").textContent()).toMatch(/Right \d+ cm/);
    await learner.reads(".gaps", "Heading for a line");
  });
  expect(await spoken()).toContain("en-GB: One turn left");

  await learner.reads(".sheet header", "Failed");
  await learner.click("Other exercises");
  await learner.placedAfter(() => learner.page.getByRole("dialog").getByText("Mock test").click());
  expect(await learner.page.locator(".cues").count()).toBe(0);
  expect(await learner.page.evaluate(() => lukao.display.drive.guide.marks.visible)).toBe(false);
});

test("the bot demonstrates an item in the page, and then it is the learner's turn", async () => {
  const learner = await visit();
  await learner.join("Mei", "C1");
  const parked = (await learner.view()).car.pose;
  await learner.press("Escape");
  await learner.click("Watch it done");
  await learner.page.getByRole("dialog").getByRole("button", { name: "Right-angle" }).click();
  await learner.click("2×");
  await learner.reads(".demonstration .cues", "Full lock left");
  await learner.click("Pause");
  const seen = await learner.page.evaluate(() => lukao.display.feed(0));
  expect(seen).toMatchObject({ view: "driver", car: { manual: true } });
  expect(seen.car.speed_mps).toBeGreaterThan(0.5);
  expect(await accessibilityProblems(learner.page)).toEqual([]);

  await learner.click("4×");
  await learner.page.getByRole("button", { name: "Play", exact: true }).click();
  await learner.reads(".demonstration", "Passed · 100");
  expect((await learner.view()).car.pose).toEqual(parked);

  await learner.placedAfter(() => learner.click("Your turn"));
  await learner.reads(".task", "Right-angle");
  await learner.reads(".hud .cues", "right");
  expect(await learner.page.evaluate(() => lukao.display.feed)).toBeUndefined();
});
