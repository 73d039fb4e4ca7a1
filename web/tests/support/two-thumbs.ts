import type { CDPSession, Locator, Page } from "playwright-core";

type Side = "left" | "right";
/** As shares of a control's width and height, as the driver sees it. */
type Spot = [x: number, y: number];

/** Real touches, by two thumbs that each reach only their own half of the screen and one thing at a time. */
export class TwoThumbs {
  private readonly down = new Map<Side, { id: number; x: number; y: number }>();

  private constructor(
    private readonly page: Page,
    private readonly screen: CDPSession,
  ) {}

  static async on(page: Page): Promise<TwoThumbs> {
    return new TwoThumbs(page, await page.context().newCDPSession(page));
  }

  /** Each is a button's name, or a CSS selector that begins with a full stop. */
  async tap(...controls: string[]): Promise<void> {
    for (const control of controls) {
      await this.lift(await this.hold(control));
    }
  }

  async hold(control: string, spot: Spot = [0.5, 0.5]): Promise<Side> {
    const { side, ...point } = await this.find(control, spot);
    if (this.down.has(side)) {
      throw new Error(`The ${side} thumb is busy, and cannot reach ${control}`);
    }
    this.down.set(side, { id: side === "left" ? 0 : 1, ...point });
    await this.screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [...this.down.values()],
    });
    return side;
  }

  async slide(side: Side, control: string, ...spots: Spot[]): Promise<void> {
    for (const spot of spots) {
      const { x, y } = await this.find(control, spot);
      Object.assign(this.down.get(side), { x, y });
      await this.screen.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [...this.down.values()],
      });
    }
  }

  async lift(side: Side): Promise<void> {
    const point = this.down.get(side);
    this.down.delete(side);
    await this.screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [point] });
  }

  /** An upright phone is held on its side, with its top in the left hand. */
  private async find(control: string, [across, down]: Spot): Promise<{ side: Side; x: number; y: number }> {
    const box = await this.locate(control).boundingBox();
    const { width, height } = this.page.viewportSize();
    const upright = width < height;
    const x = box.x + box.width * (upright ? 1 - down : across);
    const y = box.y + box.height * (upright ? across : down);
    return { x, y, side: (upright ? y / height : x / width) < 0.5 ? "left" : "right" };
  }

  private locate(control: string): Locator {
    return this.page.locator(control.startsWith(".") ? control : `.hud [aria-label="${control}"]`);
  }
}
