import { type Matrix4, Quaternion, Vector3 } from "three";
import type { DrawnUser } from "../../core/types";

const ONE = new Vector3(1, 1, 1);
const position = new Vector3();
const attitude = new Quaternion();

/** Of the ground under the middle of its outline. */
export function poseOf(user: DrawnUser, pose: Matrix4): Matrix4 {
  return pose.compose(position.fromArray(user.position), attitude.fromArray(user.attitude), ONE);
}
