import { expect, test } from "vitest";
import { useClassroom } from "./support/classroom";
import { bytesTransferred, costOf, pixelsIn, pixelsOf, stopRasterising } from "./support/graphics";
import { type Learner, PATIENCE } from "./support/learner";

const { server, visit } = useClassroom();

/** The share of an element's place that has the yellow of an item's paint. */
async function yellowShare(learner: Learner, id: string): Promise<number> {
  const pixels = await pixelsIn(learner.page, id);
  return pixels.filter(([red, green, blue]) => red > 180 && green > 130 && blue < 90).length / pixels.length;
}

test("both door mirrors show an item's lines once they are behind the car", async () => {
  const learner = await visit({ mirrors: "down" });
  await learner.join("Mei");
  await learner.practise("Right");
  const start = (await learner.view()).car.pose;
  expect(await yellowShare(learner, "scene")).toBeGreaterThan(0.001);
  expect(await yellowShare(learner, "right-mirror")).toBe(0);

  await learner.inStep(async () => {
    await learner.moveOff();
    await learner.until(({ car }) => Math.hypot(car.pose.x - start.x, car.pose.y - start.y) > 7);
    await learner.press("KeyH");
    await learner.until(({ car }) => car.speed_mps === 0);
  });
  await learner.press("KeyR");

  expect(await yellowShare(learner, "left-mirror")).toBeGreaterThan(0.005);
  expect(await yellowShare(learner, "right-mirror")).toBeGreaterThan(0.005);
});

/** For one picture, with its mirrors and shadows. */
const BUDGETS = { low: { calls: 150, triangles: 300_000 }, high: { calls: 500, triangles: 2_000_000 } };

async function expectWithinBudget(learner: Learner, preset: keyof typeof BUDGETS = "low"): Promise<void> {
  const cost = await costOf(learner.page);
  expect(cost.triangles).toBeGreaterThan(BUDGETS[preset].triangles / 6);
  expect(cost.triangles).toBeLessThanOrEqual(BUDGETS[preset].triangles);
  expect(cost.calls).toBeLessThanOrEqual(BUDGETS[preset].calls);
}

test("a full room in the yard is within the budgets of the lowest and the highest preset", async () => {
  const learner = await visit({ room: await server.openRoom({ bots: 63 }) });
  await stopRasterising(learner.page);
  await learner.join("Mei");
  await expect.poll(async () => (await learner.others()).length, PATIENCE).toBeGreaterThan(40);
  await expectWithinBudget(learner);

  await learner.press("Escape");
  await learner.click("Settings");
  await learner.click("High");
  await learner.click("Resume");
  await expectWithinBudget(learner, "high");
});

test("the picture comes back after the graphics context is lost", async () => {
  const { page } = await visit();
  const whole = { x: 0, y: 0, width: 640, height: 360 };
  const meanColour = async () => {
    const [pixels] = await pixelsOf(page, whole);
    return [0, 1, 2].map((channel) => pixels.reduce((sum, pixel) => sum + pixel[channel], 0) / pixels.length);
  };
  await page.getByLabel("Your name").waitFor();
  const before = await meanColour();
  expect(before[1]).toBeGreaterThan(80);

  await page.evaluate(async () => {
    const canvas = document.querySelector<HTMLCanvasElement>("#scene");
    const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const heard = (name: string) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    loser.loseContext();
    await heard("webglcontextlost");
    lukao.display.draw(0);
    loser.restoreContext();
    await heard("webglcontextrestored");
  });
  (await meanColour()).forEach((level, channel) => {
    expect(Math.abs(level - before[channel])).toBeLessThan(5);
  });
});

test("in a busy town at night, the budget holds", async () => {
  const learner = await visit({
    room: await server.openRoom({ night: true, density: 1, seed: 1 }),
    subject: "road",
  });
  await learner.join("Mei");
  await expect.poll(async () => (await learner.others()).length, PATIENCE).toBeGreaterThan(10);
  await expectWithinBudget(learner);
});

test("at night, the headlamps light the road", async () => {
  // Traffic would light or cover the part that is measured.
  const learner = await visit({ room: await server.openRoom({ night: true, density: 0 }), subject: "road" });
  await learner.join("Mei");
  const roadAhead = async () => {
    const [pixels] = await pixelsOf(learner.page, { x: 300, y: 166, width: 40, height: 20 });
    return pixels.reduce((sum, [, green]) => sum + green, 0) / pixels.length;
  };

  const unlit = await roadAhead();
  await learner.press("Digit9");
  await learner.until(({ car }) => car.controls.lamps === "low-beam");
  expect(await roadAhead()).toBeGreaterThan(1.4 * unlit);
});

test("a first visit transfers under 2 MB before driving, and a second next to nothing", async () => {
  const learner = await visit();
  await learner.join("Mei");
  const transferred = () => bytesTransferred(learner.page);
  expect(await transferred()).toBeGreaterThan(100_000);
  expect(await transferred()).toBeLessThan(2_000_000);
  await learner.page.reload();
  await learner.seated();
  expect(await transferred()).toBeLessThan(20_000);
});
