import { readFile } from "node:fs/promises";
import type { BrowserContext, Page } from "playwright-core";
import type { Slip } from "../../school/model/types";
import { Learner } from "./learner";
import type { Server } from "./program";

export const PASSWORD = "reverse slowly";

/** A tab on the school's page, in English. It acts only by clicks and keys. */
export class SchoolPage {
  private constructor(
    readonly page: Page,
    readonly troubles: string[],
  ) {}

  static async open(context: BrowserContext, address: string): Promise<SchoolPage> {
    const { page, troubles } = await Learner.open(context, address);
    return new SchoolPage(page, troubles);
  }

  /** Makes the administrator with the server's one-time link, and ends at the list of classes. */
  static async setUp(context: BrowserContext, server: Server, name = "Coach Wang"): Promise<SchoolPage> {
    const school = await SchoolPage.open(context, server.schoolAddress);
    await school.page.getByLabel("Name").fill(name);
    await school.choosePassword();
    await school.heading("Classes");
    return school;
  }

  /** A first sign-in with a slip's code. The context's other tabs then drive as that person. */
  static async redeem(context: BrowserContext, server: Server, slip: Slip): Promise<SchoolPage> {
    const school = await SchoolPage.open(context, `${server.address}school.html#code=${slip.code}`);
    await school.choosePassword();
    await school.page.getByRole("button", { name: "Sign out" }).waitFor();
    return school;
  }

  /** A button or a link. */
  click(name: string | RegExp): Promise<void> {
    const { page } = this;
    return page.getByRole("button", { name }).or(page.getByRole("link", { name })).last().click();
  }

  heading(name: string): Promise<void> {
    return this.page.getByRole("heading", { level: 1, name }).waitFor();
  }

  async choosePassword(): Promise<void> {
    await this.page.getByLabel("New password").fill(PASSWORD);
    await this.page.getByLabel("The same again").fill(PASSWORD);
    await this.page.keyboard.press("Enter");
  }

  /** From the list of classes to the new one's page. Returns its id, which is also its room's. */
  async addClass(name: string): Promise<string> {
    await this.page.getByLabel("Name of a new class").fill(name);
    await this.page.keyboard.press("Enter");
    await this.heading(name);
    return this.page.url().split("/").pop() ?? "";
  }

  async chooseRoster(csv: string | Buffer): Promise<void> {
    const file = { name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(csv) };
    await this.page.getByLabel("Choose a CSV file").setInputFiles(file);
  }

  /** From a class's page, and back to it. */
  async importRoster(csv: string | Buffer): Promise<Slip[]> {
    await this.click("Add learners");
    await this.chooseRoster(csv);
    await this.click(/^Add \d+ learner/);
    const slips = await this.slips();
    await this.page.locator(".up").click();
    await this.page.getByRole("link", { name: "Teach live" }).waitFor();
    return slips;
  }

  async slips(): Promise<Slip[]> {
    const cards = this.page.locator(".slips li");
    await cards.first().waitFor();
    return cards.evaluateAll((all) =>
      all.map((card) => {
        const read = (selector: string) => card.querySelector(selector)?.textContent ?? "";
        return { name: read("h3"), login: read("bdi"), code: read("code") };
      }),
    );
  }

  /** What a button downloads. */
  async download(button: string): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return readFile(await download.path());
  }

  /** On a class's page. */
  async exportCsv(): Promise<string> {
    return (await this.download("Export CSV")).toString();
  }
}
