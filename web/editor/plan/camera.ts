import { signal } from "@preact/signals";
import type { Point } from "../model/draft";
import { between, boxOf, minus, plus, times } from "../model/vectors";

const CLOSEST_M_PER_PX = 0.01;
const FARTHEST_M_PER_PX = 40;
/** How near a click must be to count as on something. */
const REACH_PX = 12;
/** A press that moves less than this is a click. */
const SLOP_PX = 4;

/** Which part of the plan is on the screen. North is up. */
export class Camera {
  readonly centre = signal<Point>([0, 0]);
  readonly m_per_px = signal(0.25);
  readonly size_px = signal<Point>([800, 600]);
  element: Element | null = null;

  get reach_m(): number {
    return REACH_PX * this.m_per_px.value;
  }

  /** Where on the plan a pointer is. */
  under({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.element?.getBoundingClientRect() ?? {};
    const [width, height] = this.size_px.value;
    const offset: Point = [clientX - left - width / 2, height / 2 - (clientY - top)];
    return plus(this.centre.value, times(offset, this.m_per_px.value));
  }

  /** A factor under 1 goes closer. `fixed` stays where it is on the screen. */
  zoom(factor: number, fixed = this.centre.value): void {
    const before = this.m_per_px.value;
    this.m_per_px.value = Math.min(FARTHEST_M_PER_PX, Math.max(CLOSEST_M_PER_PX, before * factor));
    this.centre.value = between(fixed, this.centre.value, this.m_per_px.value / before);
  }

  show(points: Point[]): void {
    const margin_m = 40;
    const [low, high] = boxOf(points);
    const [wide_m, tall_m] = minus(high, low);
    const [width, height] = this.size_px.value;
    this.centre.value = between(low, high, 0.5);
    this.zoom(
      (1.1 * Math.max((wide_m + margin_m) / width, (tall_m + margin_m) / height)) / this.m_per_px.value,
    );
  }

  /** Follows a press to its end. It is either a drag, reported step by step, or a click. */
  follow(press: PointerEvent, drag: (move: PointerEvent) => void, click?: () => void): void {
    press.stopPropagation();
    let dragging = false;
    const move = (event: PointerEvent) => {
      dragging ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP_PX;
      if (dragging && event.pointerId === press.pointerId) {
        drag(event);
      }
    };
    const end = (event: PointerEvent) => {
      removeEventListener("pointermove", move);
      removeEventListener("pointerup", end);
      removeEventListener("pointercancel", end);
      if (!dragging && event.type === "pointerup") {
        click?.();
      }
    };
    addEventListener("pointermove", move);
    addEventListener("pointerup", end);
    addEventListener("pointercancel", end);
  }
}
