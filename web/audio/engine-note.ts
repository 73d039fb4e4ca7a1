import type { Car, CarSpec } from "../core/types";
import { clamp } from "../input/travel";

/** Four cylinders fire twice in each turn of the engine. */
const FIRINGS_PER_TURN = 2;
/** The clutch has all that an idling engine can give once it is this far, as a share, from its bite point to the top. */
const FULL_BITE = 0.25;
/** The revs fall by only a few in a hundred at the bite. With no seat to tremble, the note falls by this much more. */
const BITE_DROP = 0.12;
/** Above these revs, taking up the clutch no longer drags the engine down. */
const LABOURING_RPM = 1500;

export interface EngineNote {
  firing_hz: number;
  /** Nothing much higher than this gets through. */
  brightness_hz: number;
  level: number;
  /** How uneven it is, from 0 to 1. */
  shudder: number;
}

export function engineNote(car: Car, spec: CarSpec): EngineNote {
  const { engine_rpm, engine_running, controls } = car;
  const labouring = engine_running
    ? biting(car, spec) * clamp(2 - (2 * engine_rpm) / LABOURING_RPM, 0, 1)
    : 0;
  const load = engine_running ? Math.sqrt(controls.throttle) * (car.gear === "N" ? 0.5 : 1) : 0;
  const firing_hz = (engine_rpm / 60) * FIRINGS_PER_TURN * (1 - BITE_DROP * labouring);
  return {
    firing_hz,
    brightness_hz: (330 + 5 * firing_hz + 900 * load) * (1 - 0.3 * labouring),
    level: Math.min(engine_rpm / 500, 1) * (0.1 + 0.08 * load + 0.06 * labouring + engine_rpm / 100_000),
    shudder: engine_running ? 0.08 + 0.5 * labouring : 0.8,
  };
}

/** From 0 to 1, while the clutch is slipping. It fades as the pedal comes right up. */
function biting({ gear, controls }: Car, { bite_point }: CarSpec): number {
  if (bite_point === null || gear === "N") {
    return 0;
  }
  const clamped = 1 - controls.clutch / bite_point;
  return clamp(Math.min(clamped, 1 - clamped) / FULL_BITE, 0, 1);
}
