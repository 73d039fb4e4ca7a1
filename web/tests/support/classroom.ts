import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchBrowser } from "./browser";
import { Learner } from "./learner";
import { Server } from "./program";

/** A browser for one file's tests. Each test is a new person, with empty storage. */
export function useBrowser(device: BrowserContextOptions = {}, ...browserFlags: string[]) {
  let browser: Browser;
  let context: BrowserContext;
  let learners: Learner[];

  beforeAll(async () => {
    browser = await launchBrowser(...browserFlags);
  });
  beforeEach(async () => {
    context = await browser.newContext({ locale: "en-GB", viewport: { width: 640, height: 360 }, ...device });
    learners = [];
  });
  afterEach(async () => {
    await context.close();
    expect(learners.flatMap((learner) => learner.troubles)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return {
    browser: () => browser,
    context: () => context,
    /** Opens a tab. It draws only when asked, since without a graphics card it could not also keep up with the keys. */
    async visit(query: Record<string, string>, origin: string): Promise<Learner> {
      const search = new URLSearchParams({ frames: "manual", graphics: "low", help: "alone", ...query });
      const address = new URL(`?${search}`, origin);
      const learner = await Learner.open(context, address.href);
      learners.push(learner);
      return learner;
    },
  };
}

/** The same, with a server. */
export function useClassroom(device: BrowserContextOptions = {}, ...browserFlags: string[]) {
  const server = new Server();
  beforeAll(async () => {
    await server.start();
  });
  afterAll(() => server.remove());
  const { visit, ...rest } = useBrowser(device, ...browserFlags);
  return {
    ...rest,
    server,
    visit: (query: Record<string, string> = {}, origin = server.address) => visit(query, origin),
  };
}
