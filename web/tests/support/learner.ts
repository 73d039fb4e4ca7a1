import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, Page } from "playwright-core";
import { expect } from "vitest";
import type { Core } from "../../core/core";
import type { DrawnUser, LicenceClass, Points, View } from "../../core/types";
import type { Display } from "../../drive/display";
import { HeldClock } from "./held-clock";

declare global {
  const lukao: { core: Core; display: Display };
}

/** Generous, since software rendering on a busy machine can take seconds over a frame. */
export const PATIENCE = { timeout: 45_000 };
/** How often a learner who is in step looks again: every 7 cm at a creep. */
const GLIMPSE_S = 0.1;

/** One tab. It acts only by clicks and keys; it may read the core, as a learner reads the screen. */
export class Learner {
  /** Uncaught errors, and requests to any other host. */
  readonly troubles: string[] = [];
  private clock: HeldClock | undefined;

  private constructor(readonly page: Page) {}

  static async open(context: BrowserContext, address: string): Promise<Learner> {
    const learner = new Learner(await context.newPage());
    const { page, troubles } = learner;
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on("pageerror", (error) => troubles.push(String(error)));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(address).origin) {
        troubles.push(request.url());
      }
    });
    await page.goto(address);
    return learner;
  }

  async join(name: string, licenceClass: LicenceClass = "C2"): Promise<void> {
    await this.page.getByLabel("Your name").fill(name);
    await this.click(licenceClass);
    await this.click("Start driving");
    await this.seated();
  }

  async seated(): Promise<void> {
    await this.page.locator(".instruments").waitFor();
    await expect.poll(() => this.phase(), PATIENCE).toBe("driving");
  }

  async practise(item: string, subject = "Subject 2"): Promise<void> {
    await this.press("Escape");
    await this.click(subject);
    await this.placedAfter(() => this.page.getByRole("dialog").getByRole("button", { name: item }).click());
  }

  /** Returns once the room has put the car somewhere new. */
  async placedAfter(action: () => Promise<void>): Promise<void> {
    const before = (await this.view()).car.placements;
    await action();
    await this.until(({ car }) => car.placements > before);
    await this.seated();
  }

  /** In an automatic. */
  async moveOff(): Promise<void> {
    await this.press("KeyF", "KeyH");
    await this.until(({ car }) => car.speed_mps > 0.3);
  }

  /** In a manual. */
  async shiftTo(key: string): Promise<void> {
    await this.page.keyboard.down("ShiftLeft");
    const { gear } = (await this.view()).car;
    await this.press(key);
    await this.until(({ car }) => car.gear !== gear && car.gear === car.controls.lever);
    await this.page.keyboard.up("ShiftLeft");
  }

  /** Taps each look key, and waits until the eyes are back on the road. */
  async glance(...keys: string[]): Promise<void> {
    await this.press(...keys);
    await this.wait(0.5 * keys.length);
    await this.until(({ car }) => car.controls.look === "ahead");
  }

  /** Chromium has no voices here. Returns a way to read what the page has since asked it to say. */
  async listen(): Promise<() => Promise<string[]>> {
    const heard = await this.page.evaluateHandle(() => {
      const spoken: string[] = [];
      const voices = ["en-GB", "zh-CN"].map((lang) => ({ lang, localService: true }) as SpeechSynthesisVoice);
      // The real one takes only the browser's own voices.
      Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set: () => undefined });
      speechSynthesis.getVoices = () => voices;
      speechSynthesis.speak = (utterance) => {
        spoken.push(`${utterance.lang}: ${utterance.text}`);
        utterance.dispatchEvent(new Event("end"));
      };
      return spoken;
    });
    return () => heard.jsonValue();
  }

  click(button: string): Promise<void> {
    return this.page.getByRole("button", { name: button }).click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async holdUntil(key: string, done: (view: View) => boolean): Promise<void> {
    await this.page.keyboard.down(key);
    await this.until(done);
    await this.page.keyboard.up(key);
  }

  /** For whatever must be done in time. Within it the car moves only during `wait`, `until` and `reads`. */
  async inStep(drive: () => Promise<void>): Promise<void> {
    await this.seated();
    this.clock = await HeldClock.of(this.page);
    await drive();
    await this.clock.letGo();
    this.clock = undefined;
  }

  async wait(seconds = GLIMPSE_S): Promise<View> {
    return this.clock ? this.clock.pass(seconds) : sleep(1000 * seconds).then(() => this.view());
  }

  async until(condition: (view: View) => boolean): Promise<void> {
    await expect.poll(() => (this.clock ? this.wait() : this.view()), this.polling).toSatisfy(condition);
  }

  async reads(selector: string, text: string): Promise<void> {
    const shown = async () => {
      await this.clock?.pass(GLIMPSE_S);
      return (await this.page.locator(selector).allTextContents()).join("\n");
    };
    await expect.poll(shown, this.polling).toContain(text);
  }

  private get polling() {
    return this.clock ? { timeout: 2 * PATIENCE.timeout, interval: 1 } : PATIENCE;
  }

  /** Of the item that is being practised. */
  paint(): Promise<Points[]> {
    return this.page.evaluate(() => lukao.core.content.items[lukao.core.view().status.items[0]].paint);
  }

  phase(): Promise<string> {
    return this.page.evaluate(() => lukao.core.connection().phase);
  }

  async view(): Promise<View> {
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(lukao.core.view())));
  }

  others(): Promise<DrawnUser[]> {
    return this.page.evaluate(() => lukao.core.users().slice(1));
  }
}
