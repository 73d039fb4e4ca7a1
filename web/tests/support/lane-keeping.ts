import type { Points, Pose } from "../../core/types";
import type { Learner } from "./learner";

/** From the rear axle to the point that is kept in the middle of the lane. */
const AIM_M = 2.7;
const LOCKS_PER_M = 2.2;
const CLOSE_ENOUGH_LOCKS = 0.04;

/** Steers between an item's edge lines with the A and D keys, until the attempt has a verdict. */
export async function keepInLane(learner: Learner): Promise<void> {
  const { keyboard } = learner.page;
  const paint = await learner.paint();
  for (let view = await learner.view(); view.status.verdict === "undecided"; view = await learner.wait()) {
    const wanted = Math.max(-1, Math.min(1, LOCKS_PER_M * laneMiddleLeftOf(view.car.pose, paint)));
    const error = wanted - view.car.controls.steering;
    if (Math.abs(error) >= CLOSE_ENOUGH_LOCKS) {
      const key = error > 0 ? "KeyA" : "KeyD";
      await keyboard.down(key);
      await learner.wait(Math.min(0.6, 1.5 * Math.abs(error)));
      await keyboard.up(key);
    }
  }
}

/** How far to the left of the aiming point the middle lies; 0 where there are not lines on both sides. */
function laneMiddleLeftOf({ x, y, yaw_rad }: Pose, paint: Points[]): number {
  const ahead = [Math.cos(yaw_rad), Math.sin(yaw_rad)];
  const aim = [x + AIM_M * ahead[0], y + AIM_M * ahead[1]];
  const nearest = { left: Number.POSITIVE_INFINITY, right: Number.POSITIVE_INFINITY };
  for (const [fromX, fromY, toX, toY] of paint) {
    const length = Math.hypot(toX - fromX, toY - fromY);
    const along = [(toX - fromX) / length, (toY - fromY) / length];
    const crossesLane = Math.abs(along[0] * ahead[0] + along[1] * ahead[1]) < 0.5;
    const reach = Math.max(0, Math.min(length, (aim[0] - fromX) * along[0] + (aim[1] - fromY) * along[1]));
    const offset = [fromX + reach * along[0] - aim[0], fromY + reach * along[1] - aim[1]];
    const side = ahead[0] * offset[1] - ahead[1] * offset[0] > 0 ? "left" : "right";
    if (!crossesLane) {
      nearest[side] = Math.min(nearest[side], Math.hypot(...offset));
    }
  }
  return Math.max(nearest.left, nearest.right) < 4 ? (nearest.left - nearest.right) / 2 : 0;
}
