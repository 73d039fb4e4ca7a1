import { expect, test } from "vitest";
import { useClassroom } from "./support/classroom";
import { type Learner, PATIENCE } from "./support/learner";

const { server, visit, context } = useClassroom();

/** Waits until the watcher draws the driver's car moving, and a metre on from where it first was. */
async function expectSeenMoving(watcher: Learner, driver: Learner): Promise<void> {
  const [{ id, position }] = await driver.page.evaluate(() => lukao.core.users());
  const seenMoving = async () => {
    const seen = (await watcher.others()).find((other) => other.id === id);
    return seen && seen.speed_mps > 0.3 && Math.abs(seen.position[0] - position[0]) > 1;
  };
  await expect.poll(seenMoving, PATIENCE).toBe(true);
}

test("two tabs are two drivers, and each sees the other's car move", async () => {
  const room = await server.openRoom();
  const [first, second] = [await visit({ room }), await visit({ room })];
  await first.join("李雷");
  await second.join("<b>Han</b>");

  await first.moveOff();
  await expectSeenMoving(second, first);
  await second.moveOff();
  await expectSeenMoving(first, second);

  await first.press("Escape");
  await first.click("Room");
  await first.reads(".roster", "李雷");
  await first.reads(".roster", "<b>Han</b>");
  expect(await first.page.getByLabel("Link to this room").inputValue()).toBe(
    `${server.address}?room=${room}`,
  );
});

test("a reload resumes the seat and the attempt", async () => {
  const learner = await visit();
  await learner.join("Mei");
  await learner.practise("Reverse");
  const start = (await learner.view()).car.pose;
  await learner.moveOff();
  await learner.until(({ car }) => Math.hypot(car.pose.x - start.x, car.pose.y - start.y) > 1);
  await learner.press("KeyH", "KeyQ");
  await learner.until(({ car }) => car.speed_mps === 0 && car.controls.indicator === "left");
  const before = await learner.view();

  await learner.page.reload();
  await learner.seated();

  const after = await learner.view();
  expect(after.id).toBe(before.id);
  expect(after.status).toMatchObject({ mode: "practice", items: before.status.items, verdict: "undecided" });
  expect(after.car.pose).toEqual(before.car.pose);
  expect(after.car.controls).toMatchObject({ lever: "D", parking_brake: true, indicator: "left" });
});

test("a hidden tab freezes its car and lets go of its keys", async () => {
  const room = await server.openRoom();
  const [learner, watcher] = [await visit({ room }), await visit({ room })];
  await watcher.join("Lei");
  const setHidden = (hidden: boolean) =>
    learner.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await learner.join("Mei");
  await learner.moveOff();
  await learner.page.keyboard.down("KeyG");
  await learner.until(({ car }) => car.controls.horn);

  await setHidden(true);
  const frozen = await learner.view();
  await watcher.until(({ roster }) => roster.some((entry) => entry.id === frozen.id && entry.away));
  expect((await learner.view()).car.pose).toEqual(frozen.car.pose);

  await setHidden(false);
  await learner.until(({ car }) => car.pose.x !== frozen.car.pose.x && !car.controls.horn);
  expect(await learner.view()).toMatchObject({ id: frozen.id, figures: { corrections: 0 } });
});

test("a dropped socket comes back to the same seat, with no correction", async () => {
  await context().addInitScript(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (message) {
      Object.assign(window, { latestSocket: this });
      send.call(this, message);
    };
  });
  const learner = await visit();
  await learner.join("Mei");
  await learner.moveOff();
  const before = await learner.view();

  const reopened = learner.page.waitForEvent("websocket");
  await learner.page.evaluate("latestSocket.close()");
  await reopened;
  await learner.seated();

  await learner.until(({ figures }) => figures.unacknowledged_s < 0.3);
  const after = await learner.view();
  expect(after).toMatchObject({ id: before.id, figures: { corrections: 0 } });
  expect(after.car.speed_mps).toBeGreaterThan(0.3);
});

test("the network panel adds delay in free driving, and shows it", async () => {
  const learner = await visit();
  await learner.join("Mei");
  await learner.press("KeyU");
  await learner.click("1 s");
  await learner.moveOff();

  await learner.until(({ figures }) => figures.unacknowledged_s > 0.9);
  await learner.reads(".network", "Corrections0");
});

test("under delay, the scheme V1 draws one's own car late, and the default does not", async () => {
  const learner = await visit({ room: await server.openRoom() });
  /** How far the middle of the drawn car is ahead of the predicted car's rear axle. */
  const lead_m = () =>
    learner.page.evaluate(() => {
      const { x, y, yaw_rad } = lukao.core.view().car.pose;
      const [{ position }] = lukao.core.users();
      return (position[0] - x) * Math.cos(yaw_rad) + (position[1] - y) * Math.sin(yaw_rad);
    });
  await learner.join("Mei");
  const leadAtRest_m = await lead_m();
  const late_m = async () => leadAtRest_m - (await lead_m());

  await learner.press("KeyU");
  await learner.reads(".network", "Smoothing");
  // Both before the panel is drawn again, as on a slow machine.
  await learner.page.getByRole("button", { name: /^(1 s|V1)$/ }).evaluateAll((buttons: HTMLElement[]) => {
    for (const button of buttons) {
      button.click();
    }
  });
  expect((await learner.view()).experiment).toMatchObject({ added_round_trip_s: 1, smoothing: "v1" });
  await learner.moveOff();
  await expect.poll(late_m, PATIENCE).toBeGreaterThan(0.5);

  await learner.click("Default");
  await expect.poll(late_m, PATIENCE).toBeLessThan(0.1);
  expect((await learner.view()).car.speed_mps).toBeGreaterThan(0.3);
});
