import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useClassroom } from "./support/classroom";
import { botResult, Coach } from "./support/coach";

const { server, context } = useClassroom();

/** A map of 1200 by 760 m, one metre to the pixel, with a scale bar of 200 m. */
async function mapScreenshot(page: Page): Promise<Buffer> {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 760 });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    Object.assign(pen, {
      fillStyle: "#77896b",
      strokeStyle: "#cfcac0",
      lineWidth: 16,
      font: "24px sans-serif",
    });
    pen.fillRect(0, 0, 1200, 760);
    pen.stroke(new Path2D("M50 60H1150V700H50ZM600 60V700M600 380H1150"));
    pen.fillStyle = "#a5a49c";
    pen.fillRect(220, 310, 190, 140);
    pen.fillStyle = "white";
    pen.fillRect(800, 597, 200, 6);
    pen.fillText("200 m", 865, 585);
    return canvas.toDataURL("image/png");
  });
  return Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
}

async function scalePicture(coach: Coach): Promise<void> {
  const buffer = await mapScreenshot(coach.page);
  await coach.picture("home");
  await coach.page
    .getByLabel("From a picture")
    .setInputFiles({ name: "map.png", mimeType: "image/png", buffer });
  // Until it has its scale, the picture is taken to be 300 m wide.
  await coach.clickPlan([50, -55], [100, -55]);
  await coach.picture("scale");
  await coach.fill("Their real distance", "200");
  expect((await coach.draft()).picture?.size_m[0]).toBeCloseTo(1200, -1.5);
  await coach.fill("Site name (Chinese)", "东郊考场");
  await coach.fill("Site name (English)", "East Field");
}

async function arrangeYard(coach: Coach): Promise<void> {
  const items = async () => (await coach.draft()).site.course?.[0]?.item ?? [];
  await coach.click("2 Yard");
  await coach.click("Add a course");
  await coach.clickPlan([-285, 0]);
  expect(await coach.notes()).toContain("Ready to drive");

  const [bay, parallel] = await items();
  const [x, y] = bay?.at ?? [0, 0];
  await coach.drag("[data-item=parallel] .caption circle", [x, y]);
  expect(await coach.notes()).toMatch(/Cannot be driven yet.*overlaps a road/s);
  await coach.picture("overlap");
  await coach.click("Undo");
  expect((await items())[1]).toEqual(parallel);

  await coach.drag("[data-item=bay] .caption circle", [x - 2, y + 3]);
  await coach.fill("Bay width", "2.4");
  await coach.click("2. ");
  await coach.click("Mirror");
  await coach.fill("North", String((parallel?.at[1] ?? 0) + 3.4));
  expect(await items()).toMatchObject([{ bay_width_m: 2.4 }, { mirrored: true }, {}, {}, {}]);
  expect(await coach.notes()).toContain("Ready to drive");
  await coach.picture("yard");
}

async function drawRoads(coach: Coach): Promise<void> {
  await coach.click("3 Roads");
  await coach.click("Show all");
  await coach.click("Draw a road");
  await coach.page.getByLabel("Lanes each way").selectOption("2");
  await coach.clickPlan([0, -320], [550, -320], [550, 320], [-550, 320], [-550, -320], [0, -320]);
  await coach.page.getByLabel("Lanes each way").selectOption("1");
  await coach.clickPlan([0, -320], [0, 320], [0, 0], [550, 0]);
  await coach.click("Add a school");
  await coach.clickPlan([300, 335]);
  await coach.clickPlan([550, 0]);
  await coach.page.getByLabel("Control").selectOption("Traffic lights");
  await coach.clickPlan([300, -320]);
  await coach.fill("Speed limit", "50");
  await coach.notes();
  await coach.picture("roads");
  const { plan } = await coach.draft();
  expect(plan?.road).toHaveLength(6);
  expect(plan?.node?.filter(({ control }) => control === "signals")).toHaveLength(1);
}

async function clickRoute(coach: Coach): Promise<void> {
  const straightItem = () =>
    coach.page.locator("[data-label=straight]").evaluate(
      (marker) =>
        marker
          .getAttribute("transform")
          ?.match(/-?[\d.]+/g)
          ?.map(Number) ?? [],
    );
  await coach.click("5 Route");
  await coach.click("Click a new route");
  await coach.clickPlan([300, -320], [550, 200], [-550, 0]);
  await coach.click("Done");
  expect(await coach.notes()).toContain("Ready to drive");
  await coach.drag("[data-label=straight] circle", [-548, 100]);
  await coach.notes();
  const [x = 0, y = 0] = await straightItem();
  expect(Math.hypot(x + 555, y - 100)).toBeLessThan(20);
  await coach.picture("route");
}

test("a yard and a route are built over one PNG, and the bot passes both", async () => {
  const coach = await Coach.signIn(context(), server);
  await scalePicture(coach);
  await arrangeYard(coach);
  await drawRoads(coach);
  await clickRoute(coach);

  await coach.click("6 Car");
  await coach.page.getByLabel("Model").selectOption("BYD F3");
  await coach.click("7 Rules");
  await coach.fill("Pass score", "900");
  expect(await coach.notes()).toContain("Pass score: must be from 1 to 100");
  await coach.picture("rules");
  await coach.fill("Pass score", "90");
  await coach.save(1);

  const zip = await coach.exportSite("East Field");
  await coach.picture("list");
  expect(await botResult(zip, 2, "C1")).toMatchObject({ passed: true, items: { length: 5 } });
  expect(await botResult(zip, 2, "C2")).toMatchObject({ passed: true, items: { length: 4 } });
  expect(await botResult(zip, 3, "C2")).toMatchObject({ passed: true });

  await coach.page.getByLabel("From a site file").setInputFiles(zip);
  expect(await coach.notes()).toContain("Ready to drive");
  expect((await coach.draft()).local).toMatchObject({
    cars: { C1: { body: { length_m: 4.533 } } },
    rules: { yard: { pass_score: 90 } },
  });
  expect(coach.troubles).toEqual([]);
});
