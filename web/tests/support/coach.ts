import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { ReadonlySignal } from "@preact/signals";
import type { BrowserContext, Page } from "playwright-core";
import type { Draft, Point } from "../../editor/model/draft";
import type { Editing } from "../../editor/model/editing";
import { Learner } from "./learner";
import { LUKAO, type Server } from "./program";

declare global {
  const lukaoEditing: ReadonlySignal<Editing>;
}

const run = promisify(execFile);

/** The editor's tab. It acts only by clicks and keys; it may read the draft, as a coach reads the screen. */
export class Coach {
  private constructor(
    readonly page: Page,
    readonly troubles: string[],
    private readonly server: Server,
  ) {}

  /** Signs in as the administrator, who is made first unless the server's one-time link has been used. */
  static async signIn(context: BrowserContext, server: Server): Promise<Coach> {
    await server.makeAdministrator("Coach Wang", "reverse slowly");
    const address = `${server.address}editor.html?frames=manual&graphics=low`;
    const { page, troubles } = await Learner.open(context, address);
    await page.setViewportSize({ width: 1100, height: 640 });
    await page.getByLabel("Name").fill("Coach Wang");
    await page.getByLabel("Password").fill("reverse slowly");
    await page.keyboard.press("Enter");
    await page.getByText("Make a site").waitFor();
    return new Coach(page, troubles, server);
  }

  click(button: string | RegExp): Promise<void> {
    return this.page.getByRole("button", { name: button }).first().click();
  }

  async fill(label: string, value: string): Promise<void> {
    const field = this.page.getByLabel(label).first();
    await field.fill(value);
    await field.press("Enter");
  }

  async clickPlan(...points: Point[]): Promise<void> {
    for (const point of points) {
      await this.page.mouse.click(...(await this.onScreen(point)));
    }
  }

  /** From a point of the plan, or from the middle of what a selector finds. */
  async drag(from: Point | string, to: Point): Promise<void> {
    if (typeof from === "string") {
      await this.page.locator(from).hover({ force: true });
    } else {
      await this.page.mouse.move(...(await this.onScreen(from)));
    }
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.onScreen(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** The list of problems, once the server has checked the latest change. */
  async notes(): Promise<string> {
    return this.page.locator(".notes[data-checking=false]").innerText();
  }

  draft(): Promise<Draft> {
    return this.page.evaluate(() => JSON.parse(JSON.stringify(lukaoEditing.value.draft)));
  }

  async save(revision: number): Promise<void> {
    await this.click(/^Save$/);
    await this.page.getByText(`Saved as revision ${revision}`).waitFor();
  }

  /** Leaves the site, and downloads it from the list. Returns the file. */
  async exportSite(name: string): Promise<string> {
    await this.click("Sites");
    const download = this.page.waitForEvent("download");
    await this.page.getByRole("listitem").filter({ hasText: name }).getByText("Export").click();
    const file = join(mkdtempSync(join(this.server.folder, "export-")), (await download).suggestedFilename());
    await (await download).saveAs(file);
    return file;
  }

  /** Set LUKAO_PICTURES to a folder to see each step of a test. */
  async picture(name: string, page = this.page): Promise<void> {
    if (process.env.LUKAO_PICTURES) {
      await page.screenshot({ path: join(process.env.LUKAO_PICTURES, `${name}.png`) });
    }
  }

  private onScreen([x, y]: Point): Promise<Point> {
    return this.page.locator(".world").evaluate(
      (world: SVGGElement, point) => {
        const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(world.getScreenCTM() ?? undefined);
        return [x, y];
      },
      { x, y },
    );
  }
}

/** The bot takes a mock test on an exported site. */
export async function botResult(zip: string, subject: 2 | 3, licenceClass: string) {
  const folder = mkdtempSync(`${zip}-`);
  await run("cmake", ["-E", "tar", "xf", zip], { cwd: folder });
  const exam = ["exam", "--site", folder, "--subject", String(subject), "--class", licenceClass, "--json"];
  return JSON.parse((await run(LUKAO, exam)).stdout);
}
