// What a frame costs the page: `npm run bench`. docs/graphics.md gives the method and the figures.

import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { useClassroom } from "../tests/support/classroom";
import { bytesTransferred, costOf, stopRasterising } from "../tests/support/graphics";
import { PATIENCE } from "../tests/support/learner";

const FRAMES = { warming: 300, counted: 400 };
const ROOMS = {
  "yard, 64 cars": { subject: "yard", settings: { bots: 63 }, others: 40 },
  "town, heavy traffic": { subject: "road", settings: { density: 1, seed: 1 }, others: 10 },
};

const { server, visit } = useClassroom();
const rows: object[] = [];
afterAll(() => console.table(rows));

function drawFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      await new Promise<void>((drawn) => requestAnimationFrame(() => drawn(lukao.display.draw(1 / 60))));
    }
  }, count);
}

/** The main thread's processor time in scripts: drawing, the simulation, the network and the screens. */
async function scriptTime(page: Page): Promise<{ script_ms: number; frames_per_s: number }> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration").value;
  };
  await drawFrames(page, FRAMES.warming);
  const [before_s, began_ms] = [await read(), performance.now()];
  await drawFrames(page, FRAMES.counted);
  const script_ms = (1000 * ((await read()) - before_s)) / FRAMES.counted;
  const frames_per_s = (1000 * FRAMES.counted) / (performance.now() - began_ms);
  return { script_ms: Number(script_ms.toFixed(2)), frames_per_s: Math.round(frames_per_s) };
}

for (const [name, { subject, settings, others }] of Object.entries(ROOMS)) {
  test.each(["low", "high"])(`${name}, %s`, async (graphics) => {
    const room = await server.openRoom(settings);
    const learner = await visit({ room, subject, graphics });
    const { page } = learner;
    await stopRasterising(page);
    await learner.join("Mei");
    const visit_bytes = await bytesTransferred(page);
    await expect.poll(async () => (await learner.others()).length, PATIENCE).toBeGreaterThan(others);
    const time = await scriptTime(page);
    const seen = (await learner.others()).length;
    rows.push({ room: name, graphics, others: seen, visit_bytes, ...(await costOf(page)), ...time });
  });
}
