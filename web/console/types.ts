// What src/wasm/console_exports.cpp tells the console, and is told.

import type { Car, Conditions, Connection, Fault, ItemKind, Status, Subject, Text } from "../core/types";

/** As an order's addressee: every person in the room, and no bot. */
export const EVERYBODY = 0;

export type LinkQuality = "good" | "fair" | "poor" | "paused" | "lost";

export interface Learner {
  id: number;
  name: string;
  bot: boolean;
  status: Status;
  /** Attempts, since they sat down. */
  passed: number;
  failed: number;
  /** It outlasts its attempt. */
  latest_fault: Fault | null;
  link: LinkQuality;
  delay_ms: number;
}

export interface Scene extends Conditions {
  density: number;
}

export interface Lesson extends Pick<Connection, "phase" | "refusal"> {
  scene: Scene;
  learners: Learner[];
  removed: { id: number; name: string }[];
}

export interface Ride {
  id: number;
  car: Omit<Car, "placements" | "on_road" | "creep">;
  conditions: Conditions;
  timer: Status["timer"];
}

export type Order =
  | { type: "ride" }
  | { type: "brake" | "remove" | "readmit" }
  | { type: "say"; text: Text }
  | { type: "voice"; samples: number[] }
  | { type: "practice"; item: ItemKind }
  | { type: "test" | "free"; subject: Subject }
  | ({ type: "scene" } & Scene);
