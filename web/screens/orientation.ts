import { effect, signal } from "@preact/signals";
import { touchShown } from "../input/touch/shown";

/** A screen no higher than this, in landscape, is a phone's. */
const SMALL_PX = 480;

const size = signal({ width: innerWidth, height: innerHeight });
let turned = false;

/**
 * Keeps the classes of <html> true to the screen until the returned function is called. A phone that stays upright,
 * as it does in WeChat or with its rotation locked, has the page turned a quarter instead.
 */
export function keepInLandscape(): () => void {
  const { classList, style } = document.documentElement;
  const measure = () => {
    // A keyboard on the screen takes height away, but does not change how the phone is held.
    if (!(document.activeElement instanceof HTMLInputElement)) {
      size.value = { width: innerWidth, height: innerHeight };
    }
  };
  size.value = { width: innerWidth, height: innerHeight };
  addEventListener("resize", measure);
  const stop = effect(() => {
    const { width, height } = size.value;
    turned = matchMedia("(pointer: coarse)").matches && width < height && width <= SMALL_PX;
    const [across, down] = turned ? [height, width] : [width, height];
    style.setProperty("--across", `${across}px`);
    style.setProperty("--down", `${down}px`);
    classList.toggle("turned", turned);
    classList.toggle("small", down <= SMALL_PX);
    classList.toggle("touch", touchShown.value);
  });
  return () => {
    stop();
    removeEventListener("resize", measure);
    classList.remove("turned", "small", "touch");
    turned = false;
  };
}

/** Where a pointer is on the page, however that is turned. */
export function pointOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
  return turned ? { x: clientY, y: size.peek().width - clientX } : { x: clientX, y: clientY };
}

/** Where an element is on the page, however that is turned. */
export function placeOf(element: Element): DOMRect {
  const seen = element.getBoundingClientRect();
  return turned ? new DOMRect(seen.top, size.peek().width - seen.right, seen.height, seen.width) : seen;
}
