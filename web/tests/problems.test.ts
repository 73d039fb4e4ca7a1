import { test } from "vitest";
import { launchBrowser } from "./support/browser";
import { useClassroom } from "./support/classroom";
import { Learner } from "./support/learner";

const { server, visit, context } = useClassroom();

test("a browser with no WebGL is told so, in its own language or the other", async () => {
  const browser = await launchBrowser("--disable-3d-apis");
  try {
    const learner = await Learner.open(await browser.newContext({ locale: "zh-CN" }), server.address);
    await learner.reads("[role=alert]", "路考需要 WebGL 2");
    await learner.click("English");
    await learner.reads("[role=alert]", "Lukao needs WebGL 2");
  } finally {
    await browser.close();
  }
});

test("a browser with no WebAssembly is told so", async () => {
  await context().addInitScript("delete window.WebAssembly");
  await (await visit()).reads("[role=alert]", "Lukao needs WebAssembly");
});

test("a link to no room offers the main one", async () => {
  const learner = await visit({ room: "no such/room" });
  await learner.reads("[role=alert]", "There is no such room");
  await learner.reads("a[href$='?room=main']", "Go to the main room");
});

test("a duplicated tab takes the seat, and the first is told why and can join anew", async () => {
  const first = await visit();
  await first.join("Mei");
  const { id } = await first.view();
  const opened = first.page.waitForEvent("popup");
  await first.page.evaluate(() => void window.open(location.href));
  await opened;

  await first.reads("[role=alert]", "tab");
  await first.click("Try again");
  await first.join("Lei");
  await first.until((view) => view.id !== id && view.roster.some((entry) => entry.id === id));
});

test("a server that goes away is named, before joining and while driving", async () => {
  const [driving, arriving] = [await visit({ room: await server.openRoom() }), await visit()];
  await driving.join("Mei");
  await arriving.page.getByLabel("Your name").waitFor();
  await server.stop();

  await driving.reads(".messages", "Reconnecting");
  await arriving.click("Start driving");
  await arriving.reads("[role=alert]", "The server is not answering");

  await server.start();
  await driving.seated();
});
