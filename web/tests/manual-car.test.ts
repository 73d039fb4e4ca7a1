import { expect, test } from "vitest";
import { useClassroom } from "./support/classroom";

const { server, visit } = useClassroom();

test("the hints lead a new driver off, and the clutch then stays at its bite point", async () => {
  const learner = await visit();
  await learner.join("Mei", "C1");
  await learner.reads(".hint", "Hold the clutch");
  await learner.press("KeyF");
  await learner.reads(".hint", "will not go in");
  await learner.holdUntil("ShiftLeft", ({ car }) => car.gear === "1");
  await learner.reads(".hint", "parking brake");
  const start = (await learner.view()).car.pose;
  await learner.press("KeyH");

  await learner.until(({ car }) => Math.abs(car.pose.x - start.x) > 2);
  const { car } = await learner.view();
  expect(car.speed_mps).toBeCloseTo(car.creep.speed_mps, 1);
  expect(car.controls.clutch).toBeGreaterThan(0.3);
  expect(car.controls.clutch).toBeLessThan(0.6);

  await learner.press("Space");
  await learner.until((view) => view.car.controls.clutch === 0);
  expect((await learner.view()).car.engine_running).toBe(true);
  await learner.holdUntil("KeyS", (view) => !view.car.engine_running);
  await learner.reads(".hint", "The engine is off");
});

test("the keys start the car on the hill with no stall and no roll back", async () => {
  const learner = await visit();
  await learner.join("Mei", "C1");
  await learner.practise("Hill");
  await learner.shiftTo("KeyF");
  await learner.inStep(async () => {
    await learner.press("KeyH");
    while ((await learner.page.evaluate(() => lukao.core.users()[0].position[2])) < 0.3) {
      await learner.wait(0.5);
    }
    await learner.page.keyboard.down("KeyS");
    await learner.until(({ car }) => car.speed_mps === 0);
    await learner.press("KeyH");
    await learner.page.keyboard.up("KeyS");
    await learner.until(({ car }) => car.controls.brake === 0 && car.controls.clutch < 0.6);
    await learner.press("KeyH");
    await learner.until(({ car }) => car.speed_mps > 0.6);
  });

  const rules = (await learner.view()).status.faults.map((fault) => fault.rule);
  expect(rules.filter((rule) => !rule.startsWith("hill-"))).toEqual([]);
});

test("the keys go up to fourth gear on the road with no fault", async () => {
  const learner = await visit({ room: await server.openRoom({ density: 0, seed: 1 }) });
  await learner.join("Mei", "C1");
  await learner.practise("Straight driving", "Subject 3");
  await learner.shiftTo("KeyF");
  await learner.inStep(async () => {
    await learner.press("KeyH");
    for (const [next, speed_kmh] of [
      ["Digit2", 12],
      ["Digit3", 24],
      ["Digit4", 33],
    ] as const) {
      await learner.holdUntil("KeyW", ({ car }) => car.speed_mps > speed_kmh / 3.6);
      await learner.shiftTo(next);
    }
    await learner.until(({ car }) => car.controls.clutch === 0);
  });

  const { car, status } = await learner.view();
  expect(status.faults).toEqual([]);
  expect(car).toMatchObject({ gear: "4", engine_running: true });
});
