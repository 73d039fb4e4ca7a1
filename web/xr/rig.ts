import { Euler, Group, type Matrix4, PerspectiveCamera, Ray, Vector3 } from "three";
import type { Whereabouts } from "../core/types";
import type { Picture } from "../scene/frame";
import { roundOf, shortest, standingAt } from "../scene/head";
import { DIRECT_VIEW } from "../scene/layers";
import type { OwnCar } from "../scene/own-car";
import { eyeOf } from "../scene/seat";
import type { Onlooker } from "../scene/stage";
import { hasJumped, yawOf } from "../scene/viewpoint";
import { Veil } from "./veil";

/** WebXR has y up and -z ahead, and the car z up and x ahead. */
const ROOM_TO_CAR = new Euler(Math.PI / 2, 0, -Math.PI / 2, "ZXY");

/**
 * Carries a headset with the car. Its origin is the driver's eye, with x ahead and y to the left. It turns with the
 * car but never pitches or rolls, so the horizon stays where the wearer's balance says that it is.
 */
export class Rig extends Group implements Onlooker {
  readonly camera = new PerspectiveCamera(90, 1, 0.08, 1500);
  readonly head = new Group();
  /** The space in which the headset reports its poses. */
  readonly room = new Group();
  private readonly veil = new Veil();
  private whereabouts: Whereabouts | undefined;

  constructor() {
    super();
    this.room.matrixAutoUpdate = false;
    this.camera.layers.enable(DIRECT_VIEW);
    this.add(this.room.add(this.camera, this.head.add(this.veil)));
  }

  /** From the head, in the rig's coordinates. */
  get gaze(): Ray {
    return new Ray(new Vector3(), new Vector3(0, 0, -1)).applyMatrix4(this.inRig(this.head.matrix));
  }

  /** Of a pose in the room. */
  inRig(pose: Matrix4): Matrix4 {
    return this.room.matrix.clone().multiply(pose);
  }

  track({ matrix }: XRRigidTransform): void {
    const { head } = this;
    head.matrix.fromArray(matrix).decompose(head.position, head.quaternion, head.scale);
  }

  /** Takes where the head is, and the way that it faces, for the driver's place. */
  recentre(): void {
    const { y: facing } = new Euler().setFromQuaternion(this.head.quaternion, "YXZ");
    const place = this.head.matrix.clone().makeRotationY(facing).setPosition(this.head.position);
    this.room.matrix.makeRotationFromEuler(ROOM_TO_CAR).multiply(place.invert());
    this.veil.blink();
  }

  follow({ car, seat }: Picture, { matrix: pose, lines }: OwnCar, elapsed_s: number): Vector3 {
    const { whereabouts } = car.controls;
    const seated = whereabouts === "seated";
    const { standing, facingCar } = standingAt(roundOf(whereabouts), lines);
    const place = (seated ? eyeOf(lines, seat) : standing).applyMatrix4(pose);
    const yaw = yawOf(pose) + (seated ? 0 : facingCar);
    const turned_rad = Math.abs(shortest(yaw - this.rotation.z));
    // Being put somewhere, or walked round the car, is never shown as a movement.
    if (
      whereabouts !== this.whereabouts ||
      hasJumped(this.position, place, elapsed_s) ||
      turned_rad > 0.5 + elapsed_s
    ) {
      this.veil.blink();
    } else {
      this.veil.follow(Math.abs(car.speed_mps), turned_rad, elapsed_s);
    }
    this.whereabouts = whereabouts;
    this.position.copy(place);
    this.rotation.z = yaw;
    this.updateMatrixWorld(true);
    return this.head.getWorldPosition(new Vector3()).applyMatrix4(pose.clone().invert());
  }
}
