import { MathUtils, type Matrix4, PerspectiveCamera, Vector3 } from "three";
import type { Picture } from "./frame";
import { UP } from "./geometry";
import { Head, shortest } from "./head";
import { DIRECT_VIEW } from "./layers";
import type { OwnCar } from "./own-car";
import { eyeOf } from "./seat";

export const VIEWS = ["driver", "chase", "overhead"] as const;
export type ViewName = (typeof VIEWS)[number];

const { damp, degToRad, radToDeg } = MathUtils;
/** Across the screen, for every view but the driver's. */
const OUTSIDE_FIELD_DEG = 84;

/** The screen's camera. Its movements are eased by the time that has passed, not by frames. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera(60, 1, 0.1, 1500);
  inCabin = false;
  private readonly head = new Head();
  private trailingYaw: number | undefined;
  private readonly lastPosition = new Vector3();
  private flown_rad = -2.2;

  constructor() {
    this.camera.up.copy(UP);
    this.camera.layers.enable(DIRECT_VIEW);
  }

  follow(
    { view, car, seat, around_rad = 0 }: Picture,
    { matrix: pose, lines }: OwnCar,
    elapsed_s: number,
  ): Vector3 {
    const { head, camera } = this;
    const eye = eyeOf(lines, seat);
    head.move(car, lines, eye, elapsed_s);
    const middle = new Vector3(lines.middle, 0, 0).applyMatrix4(pose);
    const heading = this.trail(middle, pose, elapsed_s);
    const seated = car.controls.whereabouts === "seated";
    this.inCabin = view === "driver" && seated;
    if (view === "driver" || !seated) {
      camera.position.copy(head.position).applyMatrix4(pose);
      camera.quaternion.setFromRotationMatrix(pose).multiply(head.attitude);
      this.focus(seat.field_deg, 0.14, head.zoom);
      return head.position.clone();
    }
    if (view === "chase") {
      camera.position
        .set(-7.2, 0, 2.9)
        .applyAxisAngle(UP, heading + head.turn_rad + around_rad)
        .add(middle);
      camera.lookAt(middle.addScaledVector(UP, 0.9));
    } else {
      camera.position.copy(middle).addScaledVector(UP, 17);
      camera.rotation.set(0, 0, heading - Math.PI / 2);
    }
    // Depth is finer outside the cabin, where nothing is near.
    this.focus(OUTSIDE_FIELD_DEG, 1);
    return eye;
  }

  /** A slow flight round the site, behind the welcome screen. */
  circle(centre: Vector3, radius: number, elapsed_s: number): void {
    this.flown_rad += 0.015 * elapsed_s;
    const offset = new Vector3(radius * 0.72, 0, radius * 0.2).applyAxisAngle(UP, this.flown_rad);
    this.inCabin = false;
    this.camera.position.copy(centre).add(offset);
    this.camera.lookAt(centre);
    this.focus(OUTSIDE_FIELD_DEG, 5);
  }

  /** Keeps the width of the view, and so the pillars and mirrors, on any reasonable screen. */
  private focus(across_deg: number, near_m: number, zoom = 1): void {
    const { camera } = this;
    const upright = 2 * Math.atan(Math.tan(degToRad(across_deg / 2)) / Math.min(camera.aspect, 2.1));
    camera.fov = Math.min(radToDeg(upright), 88);
    camera.near = near_m;
    camera.zoom = zoom;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** A heading that lags the car's, but jumps with it when the car is placed. */
  private trail(position: Vector3, pose: Matrix4, elapsed_s: number): number {
    const yaw = yawOf(pose);
    const lag = hasJumped(this.lastPosition, position, elapsed_s) ? 0 : (this.trailingYaw ?? yaw) - yaw;
    this.lastPosition.copy(position);
    this.trailingYaw = yaw + damp(shortest(lag), 0, 3, elapsed_s);
    return this.trailingYaw;
  }
}

export function yawOf(pose: Matrix4): number {
  const ahead = new Vector3().setFromMatrixColumn(pose, 0);
  return Math.atan2(ahead.y, ahead.x);
}

/** Further than any car could have been driven. */
export function hasJumped(from: Vector3, to: Vector3, elapsed_s: number): boolean {
  return from.distanceTo(to) > 1 + 40 * elapsed_s;
}
