// The guided mode, as src/wasm/guide_exports.cpp gives it.

import type phrases from "../../content/guide/phrases.json";
import type { Core } from "./core";
import { readWheels, type Wheels } from "./frame-rows";
import type { Text, Triple } from "./types";

declare module "./module" {
  interface Exports {
    set_sight_lines(): void;
    take_guidance(): void;
    predict_wheels(): void;
  }
}

export interface Cue {
  phrase: keyof typeof phrases;
  /** Where to put the wheel, to the left of the centre. */
  turns: number | null;
}

export type Marker =
  | "mirror"
  | "bonnet-left"
  | "bonnet-right"
  | "mirror-abreast"
  | "shoulder"
  | "rear-wheels"
  | "left-rear-wheel"
  | "right-rear-wheel";

/** `past_m` is how far the car goes after the marker has met the line. */
export type Landmark = { marker: "parallel" } | { marker: Marker; line: Text; past_m: number };

export type GapSide = "left" | "right" | "ahead" | "behind";

export interface Guidance {
  /** Since the last guidance. */
  said: Cue | null;
  /** Waiting to be done. */
  pending: Cue | null;
  upcoming: { cue: Cue; distance_m: number; landmark: Landmark | null } | null;
  will_clear: boolean;
  gaps: Record<GapSide, { width_m: number; span: [onCar: Triple, onLine: Triple] } | null>;
}

/** In the car's coordinates. */
export interface SightLines {
  under_mirror: [x: number, y: number];
  over_bonnet_left: [x: number, y: number];
  over_bonnet_right: [x: number, y: number];
  mirror_m: number;
  shoulder_m: number;
}

export function setSightLines({ module }: Core, sight: SightLines): void {
  module.putJson(sight);
  module.exports.set_sight_lines();
}

/** Undefined unless the seat is practising one item in the yard. */
export function takeGuidance({ module }: Core): Guidance | undefined {
  module.exports.take_guidance();
  return module.json<Guidance | null>() ?? undefined;
}

/** Where the wheels will roll if the steering stays as it is. */
export function predictWheels({ module }: Core): Wheels[] {
  module.exports.predict_wheels();
  return readWheels(new Float32Array(module.bytes()));
}
