import type { Points, Pose } from "../../core/types";
import type { Learner } from "./learner";

/** The right-angle turn, as seen from where its practice starts. */
export class RightAngle {
  private constructor(
    private readonly learner: Learner,
    private readonly start: Pose,
    private readonly paint: Points[],
  ) {}

  static async from(learner: Learner): Promise<RightAngle> {
    return new RightAngle(learner, (await learner.view()).car.pose, await learner.paint());
  }

  /** Until the far edge line is this close to the rear axle. The turn should begin at 5.75 m. */
  untilFarLine(within_m: number): Promise<void> {
    const { yaw_rad } = this.start;
    const along = (x: number, y: number) => x * Math.cos(yaw_rad) + y * Math.sin(yaw_rad);
    const far_m = Math.max(...this.paint.flatMap(([ax, ay, , , cx, cy]) => [along(ax, ay), along(cx, cy)]));
    return this.learner.until(({ car }) => far_m - along(car.pose.x, car.pose.y) < within_m);
  }

  untilTurned(degrees: number): Promise<void> {
    const cosine = Math.cos((degrees * Math.PI) / 180);
    return this.learner.until(({ car }) => Math.cos(car.pose.yaw_rad - this.start.yaw_rad) < cosine);
  }
}
