import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useClassroom } from "./support/classroom";
import { Coach } from "./support/coach";
import { Learner } from "./support/learner";

const { server, context } = useClassroom();

/** A crossroads with arms of about 400 m, and one building. */
const MAP = `<?xml version="1.0" encoding="UTF-8"?>
<osm version="0.6">
  <node id="1" lat="31.0000" lon="121.0000"/>
  <node id="2" lat="31.0000" lon="120.9958"/>
  <node id="3" lat="31.0000" lon="121.0042"/>
  <node id="4" lat="30.9964" lon="121.0000"/>
  <node id="5" lat="31.0036" lon="121.0000"/>
  <node id="6" lat="31.0003" lon="120.9980"/>
  <node id="7" lat="31.0003" lon="120.9984"/>
  <node id="8" lat="31.0005" lon="120.9984"/>
  <node id="9" lat="31.0005" lon="120.9980"/>
  <way id="1"><nd ref="2"/><nd ref="1"/><nd ref="3"/><tag k="highway" v="secondary"/><tag k="lanes" v="4"/></way>
  <way id="2"><nd ref="4"/><nd ref="1"/><nd ref="5"/><tag k="highway" v="residential"/></way>
  <way id="3"><nd ref="6"/><nd ref="7"/><nd ref="8"/><nd ref="9"/><nd ref="6"/><tag k="building" v="yes"/></way>
</osm>`;

async function importMap(coach: Coach, text: string): Promise<void> {
  const file = { name: "地图.osm", mimeType: "text/xml", buffer: Buffer.from(text) };
  await coach.page.getByLabel("Map", { exact: true }).setInputFiles(file);
  await coach.click(/^Import$/);
}

test("a map is imported, edited, saved and driven", async () => {
  const coach = await Coach.signIn(context(), server);
  await coach.click("From map files");
  await importMap(coach, MAP.slice(0, 400));
  expect(await coach.page.getByRole("alert").innerText()).toMatch(
    /^That did not work\s+__.osm: not a whole OpenStreetMap/,
  );
  await coach.picture("refused");
  await coach.click("Close");

  await importMap(coach, MAP);
  await coach.notes();
  await coach.page.getByText("OpenStreetMap contributors").waitFor();
  await coach.clickPlan([0, 0]);
  await coach.page.getByLabel("Control").selectOption("Traffic lights");
  await coach.click("Draw a road");
  await coach.clickPlan([0, 200], [300, 200], [300, 200]);
  await coach.click("Done");
  await coach.click("4 Scenery");
  await coach.click("Add a building");
  await coach.clickPlan([-200, -50]);
  await coach.click("5 Route");
  await coach.notes();
  await coach.click("Find one for me");
  await coach.page.getByRole("region", { name: "Route 1" }).waitFor();
  expect(await coach.notes()).toContain("Ready to drive");
  expect((await coach.draft()).plan?.road).toHaveLength(6);
  await coach.picture("imported");

  await coach.click("8 Prompts");
  await coach.click("Subject 3");
  await coach.fill("Walk round the car, then get in", "Check the tyres first");
  await coach.save(1);

  const opened = coach.page.waitForEvent("popup");
  await coach.click("Drive it now");
  const tab = await opened;
  await tab.waitForURL(/room=/);
  const trialRoom = new URL(tab.url()).searchParams.get("room");
  await tab.close();
  const ask = async (path: string) => (await fetch(`${server.address}api/${path}`)).json();
  const [site] = (await ask("sites")).sites;
  expect((await ask(`rooms/${trialRoom}`)).content).toBe((await ask(`rooms/${site.id}`)).content);

  // A guest, and no longer the coach.
  await context().clearCookies();
  const learner = await Learner.open(
    context(),
    `${server.address}?room=${site.id}&frames=manual&graphics=low`,
  );
  await learner.join("Mei");
  await learner.reads(".attribution", "OpenStreetMap contributors");
  await learner.moveOff();
  await learner.press("Escape");
  await learner.click("Pre-drive check");
  await learner.reads("#app", "Check the tyres first");
  expect([...coach.troubles, ...learner.troubles]).toEqual([]);
});

test("a map past the limit is refused with its name and the remedy", async () => {
  const file = join(server.folder, "china.osm.pbf");
  writeFileSync(file, "");
  truncateSync(file, 129 * 2 ** 20);
  const coach = await Coach.signIn(context(), server);
  await coach.click("From map files");
  await coach.page.getByLabel("Map", { exact: true }).setInputFiles(file);
  await coach.click(/^Import$/);

  expect(await coach.page.getByRole("alert").innerText()).toContain(
    "china.osm.pbf is over the limit of 128 MB. Download a smaller area",
  );
  await coach.picture("too-large");
});
