import type { Car, Controls } from "../../core/types";

export const AT_REST: Controls = {
  steering: 0,
  throttle: 0,
  brake: 0,
  clutch: 0,
  lever: "D",
  ignition: "on",
  indicator: "off",
  lamps: "off",
  parking_brake: false,
  seat_belt: true,
  door_open: false,
  hazards: false,
  horn: false,
  look: "ahead",
  whereabouts: "seated",
};
export const BITE = 0.5;

/** A car that stays just as a test sets it. */
export function stillCar(changes: Partial<Car> = {}): Car {
  return {
    placements: 1,
    manual: false,
    on_road: false,
    pose: { x: 0, y: 0, yaw_rad: 0 },
    speed_mps: 0,
    engine_rpm: 800,
    engine_running: true,
    gear: "D",
    contact: "none",
    controls: AT_REST,
    creep: { speed_mps: 0.7, clutch: BITE },
    ...changes,
  };
}
