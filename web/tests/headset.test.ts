import { expect, test } from "vitest";
import { underSchoolName } from "./support/browser";
import { useClassroom } from "./support/classroom";
import { pixelsOf } from "./support/graphics";
import { RightAngle } from "./support/right-angle";
import { emulateHeadset, Wearer } from "./support/wearer";

const { server, context, visit } = useClassroom({ ignoreHTTPSErrors: true });

test("over HTTPS, an item is chosen, driven, scored and begun again without taking the headset off", async () => {
  await server.stop();
  await server.start("--https-port", "0");
  await emulateHeadset(context());
  const learner = await visit({}, underSchoolName(server.secureAddress));
  const { page } = learner;
  const wearer = new Wearer(learner);
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await learner.join("Mei");
  expect(await page.evaluate(() => isSecureContext)).toBe(true);
  await learner.press("Escape");
  expect(await loaded()).not.toContain("headset");
  await learner.click("Enter VR");
  await page.waitForFunction(() => lukao.display.stage?.headset);
  expect(await loaded()).toContain("headset");

  await wearer.reads("Recentre");
  await learner.placedAfter(() => wearer.choose("Right"));
  await wearer.reads("100");
  for (const [left_deg, up_deg, look] of [
    [100, 0, "left-shoulder"],
    [-26, 3, "inside-mirror"],
    [0, 0, "ahead"],
  ] as const) {
    await wearer.turnHead(left_deg, up_deg);
    await learner.until(({ car }) => car.controls.look === look);
  }

  // The first picture after a jump is black. Then each eye has its own.
  const eyes = [0, 320].map((x) => ({ x, y: 0, width: 320, height: 360 }));
  const [blink] = await pixelsOf(page, eyes[0]);
  expect(Math.max(...blink.map(([, green]) => green))).toBe(0);
  const [left, right] = await pixelsOf(page, ...eyes);
  const differing = left.filter(([red], pixel) => Math.abs(red - right[pixel][0]) > 30).length / left.length;
  expect(differing).toBeGreaterThan(0.02);
  expect(differing).toBeLessThan(0.4);

  const corner = await RightAngle.from(learner);
  await learner.inStep(async () => {
    while ((await learner.wait()).car.controls.lever !== "D") {
      await wearer.flick(0, -1);
    }
    await wearer.flick(-1, 0);
    await wearer.tap("left", "x-button");
    await corner.untilFarLine(5.8);
    await wearer.windWheel(0, 1.5);
    await corner.untilTurned(88);
    await wearer.windWheel(1.5, 0);
    await wearer.flick(-1, 0);
  });
  await wearer.reads("Passed · 100");

  await learner.placedAfter(() => wearer.choose("Try again"));
  await wearer.turnHead(0);
  await wearer.tap("right", "b-button");
  await wearer.putControllersDown();
  await wearer.lookAt("Leave VR");
  await page.waitForFunction(() => !lukao.display.stage.headset);
  // The emulator puts the canvas back over the page, where it would take a click.
  await learner.reads(".menu", "Resume");
  await learner.press("Escape");
  await learner.seated();
});
