import type { JSHandle, Page } from "playwright-core";
import type { View } from "../../core/types";

interface Escapement {
  /** Gives the view as JSON, which is far quicker to fetch than an object. */
  pass(seconds: number): Promise<string>;
  letGo(): void;
}

/**
 * Lets the car's ticks run only while a test is waiting, so that however slow the machine, each press lands on the
 * tick that the test last saw. The ticks held back are made up later; to the room they are inputs that came late.
 */
export class HeldClock {
  private constructor(private readonly escapement: JSHandle<Escapement>) {}

  static async of(page: Page): Promise<HeldClock> {
    return new HeldClock(await page.evaluateHandle(fitEscapement));
  }

  async pass(seconds: number): Promise<View> {
    return JSON.parse(await this.escapement.evaluate((escapement, by_s) => escapement.pass(by_s), seconds));
  }

  letGo(): Promise<void> {
    return this.escapement.evaluate((escapement) => escapement.letGo());
  }
}

function fitEscapement(): Escapement {
  /** The client takes a much longer step for a stall, and skips it. */
  const STRIDE_S = 0.1;
  /** By its kind, as src/protocol/layout.h packs it. */
  const asksTheTime = (message: ArrayBuffer) => (new Uint8Array(message)[0] & 0b111) === 0b101;
  const { core, display } = lukao;
  const { advance, receive, takeMessages } = Object.getPrototypeOf(core);
  display.drive.session.pump();
  let reached_s = performance.now() / 1000;
  let allowed_s = reached_s;
  let arrived: ((view: string) => void) | undefined;
  // A client that is reconnecting or paused needs the true time.
  const isHeld = () => core.connection().phase === "driving";
  core.advance = (now_s, source) => {
    if (!isHeld()) {
      allowed_s = Math.max(allowed_s, now_s);
    }
    while (reached_s < Math.min(now_s, allowed_s)) {
      reached_s = Math.min(now_s, allowed_s, reached_s + STRIDE_S);
      advance.call(core, reached_s, source);
    }
    if (reached_s === allowed_s) {
      arrived?.(JSON.stringify(core.view()));
      arrived = undefined;
    }
  };
  core.receive = (message, now_s) => receive.call(core, message, isHeld() ? reached_s : now_s);
  // The room's answer would set the held clock right.
  core.takeMessages = function* () {
    for (const message of takeMessages.call(core)) {
      if (!(asksTheTime(message) && isHeld())) {
        yield message;
      }
    }
  };
  return {
    pass: (seconds) =>
      new Promise((resolve) => {
        allowed_s += seconds;
        arrived = resolve;
        display.drive.session.pump();
      }),
    letGo: () => {
      allowed_s = performance.now() / 1000;
      display.drive.session.pump();
      Object.assign(core, { advance, receive, takeMessages });
    },
  };
}
