import type { BrowserContext } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { accessibilityProblems } from "./support/accessibility";
import { useClassroom } from "./support/classroom";
import { stopRasterising } from "./support/graphics";
import { Learner, PATIENCE } from "./support/learner";
import { SchoolPage } from "./support/school";

const { server, browser, context } = useClassroom(
  {},
  "--use-fake-device-for-media-stream",
  "--use-fake-ui-for-media-stream",
);
const QUIET = "frames=manual&graphics=low";
const HOSTILE = "<img src=x onerror=alert(1)>";
const desks: BrowserContext[] = [];

afterEach(() => Promise.all(desks.splice(0).map((desk) => desk.close())));

/** The coach's tab on the console. */
class Console {
  constructor(readonly tab: Learner) {}

  row(name: string) {
    return this.tab.page.getByRole("row").filter({ hasText: name });
  }

  async shows(name: string, text: string): Promise<void> {
    await expect.poll(() => this.row(name).textContent(), PATIENCE).toContain(text);
  }
}

async function seatedAtOwnDesk(signIn: (desk: BrowserContext) => Promise<SchoolPage>): Promise<Learner> {
  const desk = await browser().newContext({ locale: "en-GB", viewport: { width: 640, height: 360 } });
  desks.push(desk);
  await (await signIn(desk)).page.close();
  const learner = await Learner.open(desk, `${server.address}?${QUIET}`);
  await learner.click("Start driving");
  await learner.seated();
  return learner;
}

/** Counts the parts of the coach's voice that a learner's page plays. */
async function countVoice(learner: Learner): Promise<() => Promise<number>> {
  const played = await learner.page.evaluateHandle(() => {
    const parts = { count: 0 };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      parts.count += this.buffer?.sampleRate === 8000 ? 1 : 0;
      start.apply(this, when);
    };
    return parts;
  });
  return async () => (await played.jsonValue()).count;
}

test("a whole lesson: set-up, roster, two learners, a ride, the brake, a replay and an export", async () => {
  const school = await SchoolPage.setUp(context(), server);
  const room = await school.addClass("Morning class");
  const [first, second] = await school.importRoster(`姓名,学号\n李雷,007\n${HOSTILE},008\n`);
  const li = await seatedAtOwnDesk((desk) => SchoolPage.redeem(desk, server, first));
  const han = await seatedAtOwnDesk((desk) => SchoolPage.redeem(desk, server, second));

  const address = `${server.address}console.html?room=${room}&${QUIET}`;
  const refused = await Learner.open(desks[0], address);
  await refused.reads(".problem", "The console is for this class's coach");
  await refused.page.close();

  const tab = await Learner.open(context(), address);
  const coach = new Console(tab);
  await tab.page.setViewportSize({ width: 960, height: 540 });
  tab.page.on("dialog", (dialog) => dialog.accept());
  await coach.shows("李雷", "Free driving");
  await coach.shows(HOSTILE, "Free driving");

  // The whole class is put at the S-curve. One learner drives straight on, and fails.
  await tab.page.getByLabel("Item to practise").selectOption("s-curve");
  await li.placedAfter(() => han.placedAfter(() => tab.click("Put there")));
  await han.moveOff();
  await han.reads(".sheet footer", "Saved");
  await coach.shows(HOSTILE, (await han.view()).status.faults[0].title.en);
  await coach.shows(HOSTILE, "0/1");

  // The coach rides with the other, by keyboard, and speaks to her alone.
  await tab.page.getByRole("heading", { level: 1 }).click();
  await tab.press("ArrowDown", "KeyR");
  await tab.reads(".dials", "李雷");
  await tab.page.getByLabel("Message").fill(`慢一点 ${HOSTILE}`);
  await Promise.all([li.reads(".messages", `慢一点 ${HOSTILE}`), tab.press("Enter")]);
  expect(await han.page.getByText("慢一点").count()).toBe(0);
  const heard = await countVoice(li);
  await tab.page.getByRole("button", { name: "Hold to talk" }).focus();
  await tab.page.keyboard.down("Space");
  await expect.poll(heard, PATIENCE).toBeGreaterThan(2);
  await tab.page.keyboard.up("Space");

  await li.holdUntil("KeyA", ({ car }) => car.controls.steering > 0.05);
  await tab.reads(".dials .steering", "Left");
  await expect.poll(() => tab.page.evaluate("Boolean(window.lukao?.display)"), PATIENCE).toBe(true);
  const ridden = await tab.page.evaluate(() => lukao.display.feed(0));
  const own = await li.page.evaluate(() => lukao.core.users()[0]);
  expect(ridden.own).toMatchObject({
    id: own.id,
    position: own.position.map((metres) => expect.closeTo(metres, 1)),
  });
  await stopRasterising(tab.page, ".ride canvas");
  const drawn = await tab.page.evaluate(() => {
    lukao.display.draw(1);
    return lukao.display.stage.cost.triangles;
  });
  expect(drawn).toBeGreaterThan(1000);
  expect(await accessibilityProblems(tab.page)).toEqual([]);

  await li.moveOff();
  await tab.press("KeyB");
  await li.reads(".sheet", "Your coach used the instructor's brake");
  await li.reads(".sheet footer", "Saved");
  expect(await li.view()).toMatchObject({ status: { score: 100 }, figures: { corrections: 0 } });

  await tab.click("Rain");
  await li.until(({ conditions }) => conditions.weather === "rain");

  // On a phone, and in Chinese.
  await tab.page.setViewportSize({ width: 360, height: 640 });
  await tab.click("中文");
  await coach.shows("李雷", "无效");
  expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await accessibilityProblems(tab.page)).toEqual([]);
  await tab.click("English");

  await coach.row(HOSTILE).getByRole("rowheader").getByRole("button").click();
  await tab.click("Remove");
  await han.reads(".problem", "Your coach has removed you");
  await tab.click("back in");
  await tab.reads("header", "They can join again");
  await Promise.all([tab, li, han].map(({ page }) => page.close()));

  await school.page.reload();
  const csv = await school.exportCsv();
  expect(csv).toContain('"李雷","007');
  expect(csv).toMatch(/onerror.*"S-curve"/);

  await school.click("李雷");
  const link = await school.page.getByRole("link", { name: "Replay" }).getAttribute("href");
  const replay = await Learner.open(context(), `${new URL(link, server.address)}&${QUIET}`);
  await replay.reads(".replay header", "李雷");
  await replay.reads(".replay header", "Void");
  await replay.page.locator(".timeline input").press("End");
  await expect
    .poll(() => replay.page.evaluate(() => lukao.display.feed(0).car.controls.brake), PATIENCE)
    .toBe(1);

  expect([school, tab, li, han, replay].flatMap(({ troubles }) => troubles)).toEqual([]);
});
