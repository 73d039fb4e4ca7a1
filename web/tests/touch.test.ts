import { expect, test } from "vitest";
import type { Clips } from "../audio/clips";
import { underSchoolName } from "./support/browser";
import { useClassroom } from "./support/classroom";
import { type Learner, PATIENCE } from "./support/learner";
import { RightAngle } from "./support/right-angle";
import { TwoThumbs } from "./support/two-thumbs";

const WECHAT =
  "Mozilla/5.0 (Linux; Android 11) AppleWebKit/537.36 Mobile Safari/537.36 MicroMessenger/8.0.47";

const { server, visit, context } = useClassroom({
  viewport: { width: 360, height: 640 },
  isMobile: true,
  hasTouch: true,
  userAgent: WECHAT,
});

declare const played: number[];

/** As WeChat has it: upright, over plain HTTP, and with no speech synthesis. */
async function inWeChat(): Promise<Learner> {
  await context().addInitScript(() => {
    Reflect.deleteProperty(window, "speechSynthesis");
    Reflect.deleteProperty(Navigator.prototype, "getGamepads");
    const played: number[] = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (!this.loop) {
        this.addEventListener("ended", () => played.push(this.buffer.duration));
      }
      start.call(this);
    };
    Object.assign(window, { played });
  });
  const learner = await visit({}, underSchoolName(server.address));
  expect(await learner.page.evaluate(() => [isSecureContext, "speechSynthesis" in window])).toEqual([
    false,
    false,
  ]);
  await learner.join("Mei", "C1");
  return learner;
}

test("two thumbs pass the right-angle turn in a manual, and the examiner speaks from clips", async () => {
  const learner = await inWeChat();
  const { page } = learner;
  const thumbs = await TwoThumbs.on(page);
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname.slice(1)));
  await thumbs.tap("Menu");
  await learner.placedAfter(() => page.getByRole("button", { name: "Right-angle" }).tap());

  const corner = await RightAngle.from(learner);
  await learner.reads(".hint", "Tap Clutch, then 1 or R");
  await thumbs.tap(".pedal.clutch", "1", "P brake", "Left signal");
  await learner.reads(".hint", "Tap Clutch again");
  await learner.inStep(async () => {
    await thumbs.tap(".pedal.clutch");
    await corner.untilFarLine(6.2);
    await thumbs.tap("Left full lock");
    await corner.untilTurned(84);
    await thumbs.tap("Centre", "Left signal", "Creep");
  });
  await learner.reads(".sheet header", "Passed100");

  const { generated }: Clips = await (await fetch(`${server.address}voice.json`)).json();
  const said = ["Practice begins", "Right-angle turn", "The test is over. You passed"];
  await expect
    .poll(() => fetched, PATIENCE)
    .toEqual(expect.arrayContaining(said.map((words) => generated[words])));
  expect(fetched).not.toContain(generated["Pull over and stop"]);
  const lengths_s = await page.evaluate(() => played);
  expect(lengths_s.filter((length_s) => length_s > 0.5).length).toBeGreaterThan(1);
});

test("an upright phone is laid out on its side, and both thumbs work at once", async () => {
  const learner = await inWeChat();
  const { page } = learner;
  const thumbs = await TwoThumbs.on(page);
  expect(
    await page.locator("#scene").evaluate((canvas) => [canvas.clientWidth, canvas.clientHeight]),
  ).toEqual([640, 360]);

  await thumbs.hold(".touch-wheel", [0.5, 0.05]);
  await thumbs.hold(".pedal.clutch", [0.5, 0.1]);
  await thumbs.slide("left", ".touch-wheel", [0.95, 0.5], [0.5, 0.95]);
  await thumbs.slide("right", ".pedal.clutch", [0.5, 0.7]);
  await learner.reads(".touch-wheel", "Right0.50 turns");
  await thumbs.lift("left");
  await thumbs.lift("right");
  await thumbs.tap("Right one turn");
  await learner.until(({ car }) => car.controls.steering === -1);
  expect((await learner.view()).car.controls.clutch).toBeCloseTo(0.55, 1);

  await thumbs.tap("Left", "Right mirror");
  await learner.until(({ car }) => car.controls.look === "left");
  expect(await page.locator("#right-mirror").evaluate((glass) => glass.clientWidth)).toBeGreaterThan(300);
  const [said, glass] = [
    await page.locator(".hint").boundingBox(),
    await page.locator("#right-mirror").boundingBox(),
  ];
  expect(said.y + said.height).toBeLessThanOrEqual(glass.y);

  await thumbs.tap("Menu");
  await page.getByRole("button", { name: "Controls" }).tap();
  await page.getByRole("button", { name: "Gamepad" }).tap();
  await learner.reads(".missing", "Open in Browser");
});
