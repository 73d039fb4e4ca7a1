import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { XRDevice } from "iwer";
import type { BrowserContext } from "playwright-core";
import { expect } from "vitest";
import type { Board } from "../../xr/board";
import { type Learner, PATIENCE } from "./learner";

declare global {
  const IWER: typeof import("iwer");
  const headset: XRDevice;
  /** Turns the head so far to the left and up, in radians, from the way that it faced at first. */
  const turnHead: (left: number, up: number) => void;
}

const BUNDLE = join(
  dirname(createRequire(import.meta.url).resolve("iwer/package.json")),
  "build/iwer.min.js",
);

/** The wearer sits facing a corner of their room, away from its middle, as recentring must allow for. */
export async function emulateHeadset(context: BrowserContext): Promise<void> {
  await context.addInitScript({ path: BUNDLE });
  await context.addInitScript(() => {
    const headset = new IWER.XRDevice(IWER.metaQuest3);
    headset.installRuntime({ forceInstall: true });
    headset.stereoEnabled = true;
    headset.position.set(0.7, 1.1, -0.4);
    const turnHead = (left: number, up: number) => {
      const [yaw, pitch] = [(left + 0.8) / 2, up / 2];
      const [sy, cy, sp, cp] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
      headset.quaternion.set(cy * sp, sy * cp, -sy * sp, cy * cp);
    };
    turnHead(0, 0);
    Object.assign(window, { headset, turnHead });
  });
}

/** Acts only through the emulated headset and its controllers. It may read the boards, as a wearer does. */
export class Wearer {
  constructor(private readonly learner: Learner) {}

  /** All the text on the boards that are up. */
  read(): Promise<string> {
    return this.learner.page.evaluate(() => {
      const { prompts, status, menu } = lukao.display.stage.headset.children.find((child) => "menu" in child);
      return [prompts, status, menu].map((board) => (board.visible ? board.shown : "")).join();
    });
  }

  async reads(text: string): Promise<void> {
    await expect.poll(() => this.read(), PATIENCE).toContain(text);
  }

  async lookAt(label: string): Promise<void> {
    await this.reads(label);
    await this.learner.page.evaluate((wanted) => {
      const { status, menu } = lukao.display.stage.headset.children.find((child) => "menu" in child);
      const board: Board = menu.visible ? menu : status;
      const { left, top, width } = board.places.find(({ button }) => button.label.includes(wanted));
      const middle = board.position.clone().set(left + width / 2 - 512, -top - 40, 0);
      const { x, y, z } = middle.divideScalar(board.per_m).applyMatrix4(board.matrix);
      turnHead(Math.atan2(y, x), Math.atan2(z, Math.hypot(x, y)));
    }, label);
  }

  async choose(label: string): Promise<void> {
    await this.lookAt(label);
    await this.tap("right", "a-button");
  }

  async putControllersDown(): Promise<void> {
    await this.learner.page.evaluate(() => {
      headset.controllers.left.connected = false;
      headset.controllers.right.connected = false;
    });
  }

  async turnHead(left_deg: number, up_deg = 0): Promise<void> {
    await this.learner.page.evaluate(
      ([left, up]) => turnHead((left * Math.PI) / 180, (up * Math.PI) / 180),
      [left_deg, up_deg],
    );
  }

  async tap(side: "left" | "right", button: string): Promise<void> {
    for (const value of [1, 0]) {
      await this.learner.page.evaluate(
        (press) => headset.controllers[press.side].updateButtonValue(press.button, press.value),
        { side, button, value },
      );
      await this.frames();
    }
  }

  /** The right stick; y is negative upwards. */
  async flick(x: number, y: number): Promise<void> {
    for (const axes of [
      [x, y],
      [0, 0],
    ]) {
      await this.learner.page.evaluate(
        (to) => headset.controllers.right.updateAxes("thumbstick", ...to),
        axes,
      );
      await this.frames();
    }
  }

  /** Takes the rim in the right hand, and keeps hold of it. Turns are to the left of where the hand began. */
  async windWheel(from_turns: number, to_turns: number): Promise<void> {
    await this.learner.page.evaluate(
      async ([from, to]) => {
        const { right } = headset.controllers;
        const [sine, cosine] = [Math.sin(0.8), Math.cos(0.8)];
        right.updateButtonValue("squeeze", 1);
        for (let step = 0; step <= 8; step++) {
          const round_rad = 2 * Math.PI * (from + ((to - from) * step) / 8);
          const [aside, up] = [0.17 * Math.cos(round_rad), 0.17 * Math.sin(round_rad)];
          // The wheel is 0.555 m ahead of the eyes and 0.35 m below them, and leans away.
          const ahead = 0.555 + 0.4 * up;
          right.position.set(
            0.7 + aside * cosine - ahead * sine,
            0.75 + 0.9 * up,
            -0.4 - aside * sine - ahead * cosine,
          );
          await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
        }
      },
      [from_turns, to_turns],
    );
  }

  private frames(): Promise<void> {
    return this.learner.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) {
        await new Promise(requestAnimationFrame);
      }
    });
  }
}
