// Reads the rows that src/wasm/frame_rows.cpp writes, in the same order.

import type { DrawnUser, SignalState, Triple } from "./types";

const KINDS = ["C1", "C2", "car", "bus", "e-bike", "pedestrian"] as const;
const ASPECTS = ["red", "amber", "green"] as const;

export function readUsers(rows: Float64Array): DrawnUser[] {
  return readRows(rows, (number) => {
    const flag = () => number() !== 0;
    return {
      id: number(),
      kind: KINDS[number()] ?? "car",
      variant: number(),
      position: [number(), number(), number()],
      attitude: [number(), number(), number(), number()],
      length_m: number(),
      width_m: number(),
      speed_mps: number(),
      road_wheel_rad: number(),
      ghost: flag(),
      lights: {
        tail: flag(),
        head: flag(),
        high: flag(),
        brake: flag(),
        reverse: flag(),
        left: flag(),
        right: flag(),
      },
    };
  });
}

export function readSignals(rows: Float64Array): SignalState[] {
  return readRows(rows, (number) => ({ aspect: ASPECTS[number()] ?? "red", remaining_s: number() }));
}

/** The ground under each. */
export type Wheels = Record<"front" | "rear", Record<"left" | "right", Triple>>;

export function readWheels(rows: Float32Array): Wheels[] {
  return readRows(rows, (number) => {
    const point = (): Triple => [number(), number(), number()];
    const [rearRight, frontRight, frontLeft, rearLeft] = [point(), point(), point(), point()] as const;
    return { front: { left: frontLeft, right: frontRight }, rear: { left: rearLeft, right: rearRight } };
  });
}

export function readRows<Row>(rows: ArrayLike<number>, read: (number: () => number) => Row): Row[] {
  let offset = 0;
  const number = () => rows[offset++] ?? 0;
  const list: Row[] = [];
  while (offset < rows.length) {
    list.push(read(number));
  }
  return list;
}
