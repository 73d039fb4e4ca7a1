/** The core asks for the controls once a tick. */
export const TICK_S = 1 / 60;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Where a control is after one tick of moving towards a place, at so much travel a second. */
export function towards(from: number, to: number, rate: number): number {
  return from + clamp(to - from, -rate * TICK_S, rate * TICK_S);
}
