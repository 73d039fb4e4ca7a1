import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { accessibilityProblems } from "./support/accessibility";
import { useClassroom } from "./support/classroom";
import { pixelsOf } from "./support/graphics";
import type { Learner } from "./support/learner";

const { server, visit } = useClassroom();

const frameOf = ({ page }: Learner) => page.evaluate(() => lukao.display.feed(0));
const timeOf = async ({ page }: Learner) =>
  Number(await page.getByRole("slider", { name: "Time" }).inputValue());

/** The automatic, but shorter, so that its bays are other than those that were driven. */
function writeOtherCar(): string {
  const car = readFileSync(new URL("../../content/cars/sedan-cvt.toml", import.meta.url), "utf8");
  const path = join(server.folder, "other.toml");
  writeFileSync(
    path,
    car.replace("length_m = 4.63", "length_m = 4.3").replace("mass_kg = 1390", "mass_kg = 900"),
  );
  return path;
}

test("a failed attempt replays from its sheet after the car has changed, and leads back to practice", async () => {
  const neighbour = await visit();
  await neighbour.join("Li");
  const learner = await visit();
  const { page } = learner;
  await learner.join("Mei");
  await learner.placedAfter(() => learner.click("Mock test"));
  await learner.holdUntil("KeyI", ({ car }) => car.engine_running);
  await learner.press("KeyF", "KeyH");
  await learner.reads(".sheet footer", "Saved");
  await learner.reads(".faults", "Fasten the belt as soon as you sit down");
  const [fault] = (await learner.view()).status.faults;
  await neighbour.page.close();

  await page.getByRole("link", { name: "Replay" }).click();
  await learner.reads(".replay h1", "Replay · Mei");
  await server.stop();
  await server.start("--car", writeOtherCar());
  await page.reload();
  await learner.reads(".replay .faults", "Seat belt not worn");

  await learner.press("ArrowLeft");
  await page.getByRole("slider", { name: "Time" }).fill("0");
  const start = await frameOf(learner);
  expect(start.own.length_m).toBe(4.63);
  expect(start.car.engine_running).toBe(false);
  expect(start.others.map(({ kind }) => kind)).toEqual(["C2"]);

  await learner.press("BracketRight");
  expect(await timeOf(learner)).toBeCloseTo(fault.t_s, 0);
  await learner.reads(".picture", "Seat belt not worn");
  expect((await frameOf(learner)).car.controls).toMatchObject({ lever: "D", seat_belt: false });
  await learner.press("KeyV");
  expect((await frameOf(learner)).view).toBe("overhead");
  const [pixels] = await pixelsOf(page, { x: 0, y: 0, width: 300, height: 200 });
  expect(new Set(pixels.map(String)).size).toBeGreaterThan(100);
  expect(await page.locator(".plot canvas").count()).toBe(3);
  expect(await accessibilityProblems(page)).toEqual([]);

  await learner.click("0.1×");
  await page.getByRole("slider", { name: "Time" }).fill("0");
  const began_ms = Date.now();
  await learner.press("Space");
  await expect.poll(() => timeOf(learner), { timeout: 45_000 }).toBeGreaterThan(0);
  await learner.press("Space");
  expect(await timeOf(learner)).toBeLessThanOrEqual(0.1 * ((Date.now() - began_ms) / 1000) + 0.05);

  await page.getByRole("link", { name: "Practise: Reverse into bay" }).click();
  await learner.reads(".task", "Practice · C2Reverse into");
  expect(page.url()).not.toContain("practise");
});

test("an attempt that is nobody's or another's is refused in words", async () => {
  const learner = await visit({ replay: "0123456789abcdef" });
  await learner.reads("[role=alert]", "There is no such attempt, or it is not yours to see");
  expect(await accessibilityProblems(learner.page)).toEqual([]);
});
