import { pairs } from "../../core/points";
import type { Content, Pose, RoadItem, View } from "../../core/types";
import type { Learner } from "./learner";

type Point = [x: number, y: number];

const FULL_LOCK_RADIUS_M = 4;
const SPEED_MPS = { street: 7.5, junction: 3.5 };
const GENTLE_BRAKING_MPS2 = 0.7;
/** From the rear axle, which leaves the bumper some metres short of the line. */
const STOP_SHORT_M = 8;
const ENOUGH_GREEN_S = 6;

/** Drives an automatic through the junction that is being practised, by keys alone. */
export class JunctionDriver {
  private readonly held = new Set<string>();

  private constructor(
    private readonly learner: Learner,
    private readonly way: Point[],
    private readonly stopLine: Pose,
    /** Indexes the core's signals; -1 at a junction that has none. */
    private readonly signal: number,
  ) {}

  static async takeOver(learner: Learner): Promise<JunctionDriver> {
    const { car, status } = await learner.view();
    const content: Omit<Content, "meshes"> = JSON.parse(
      await learner.page.evaluate(() => JSON.stringify({ ...lukao.core.content, meshes: undefined })),
    );
    const item = content.road_items[status.items[0]];
    const [exit] = pairs(content.routes[status.course].legs[item.leg + 1]);
    return new JunctionDriver(
      learner,
      wayThrough(content, car.pose, exit),
      item.place,
      signalAt(content, item),
    );
  }

  /** Leaves the brake key held. */
  async driveUpToLine(): Promise<void> {
    const left_m = ({ x, y }: Pose) =>
      aheadOf({ ...this.stopLine, x, y }, [this.stopLine.x, this.stopLine.y]) - STOP_SHORT_M;
    await this.drive(
      ({ car }) => Math.min(SPEED_MPS.street, Math.sqrt(2 * GENTLE_BRAKING_MPS2 * left_m(car.pose))),
      ({ car }) => left_m(car.pose) < 1,
    );
    await this.hold({ KeyS: true });
  }

  async awaitGreen(): Promise<void> {
    const isGo = ([index, enough_s]: number[]) => {
      const state = lukao.core.signals()[index];
      return !state || (state.aspect === "green" && state.remaining_s > enough_s);
    };
    await this.learner.until(({ car }) => car.speed_mps === 0);
    while (!(await this.learner.page.evaluate(isGo, [this.signal, ENOUGH_GREEN_S]))) {
      await this.learner.wait(0.5);
    }
  }

  /** Until the attempt is over. */
  async driveOn(): Promise<void> {
    await this.drive(
      () => SPEED_MPS.junction,
      () => false,
    );
    await this.hold({});
  }

  private async drive(speedFor: (view: View) => number, arrived: (view: View) => boolean): Promise<void> {
    for (
      let view = await this.learner.view();
      view.status.examined && !arrived(view);
      view = await this.learner.wait()
    ) {
      const { pose, speed_mps, controls } = view.car;
      const lockWanted = pursue(this.way, pose, 3.5 + speed_mps) - controls.steering;
      const slack = 0.15 / (2 + speed_mps) ** 1.5;
      const tooFast_mps = speed_mps - speedFor(view);
      await this.hold({
        KeyA: lockWanted > slack,
        KeyD: lockWanted < -slack,
        KeyW: tooFast_mps < -0.3,
        KeyS: tooFast_mps > 0.3,
      });
    }
  }

  private async hold(wanted: Record<string, boolean>): Promise<void> {
    const { keyboard } = this.learner.page;
    for (const key of ["KeyA", "KeyD", "KeyW", "KeyS"]) {
      if (wanted[key] && !this.held.has(key)) {
        this.held.add(key);
        await keyboard.down(key);
      } else if (!wanted[key] && this.held.delete(key)) {
        await keyboard.up(key);
      }
    }
  }
}

const apart = ([ax, ay]: Point, [bx, by]: Point) => Math.hypot(ax - bx, ay - by);

function aheadOf({ x, y, yaw_rad }: Pose, [east, north]: Point): number {
  return (east - x) * Math.cos(yaw_rad) + (north - y) * Math.sin(yaw_rad);
}

function least<T>(choices: T[], measure: (choice: T) => number): T {
  const measures = choices.map(measure);
  return choices[measures.indexOf(Math.min(...measures))];
}

/** The car's lane, the way across that ends nearest to `exit`, and the lane beyond, with a point every half metre. */
function wayThrough({ lanes }: Pick<Content, "lanes">, { x, y }: Pose, exit: Point): Point[] {
  const lines = lanes.map((lane) => filledIn(pairs(lane.centre)));
  const after = (line: Point[]) => lines.filter((next) => apart(next[0], line.at(-1)) < 0.1);
  const before = least(lines, (line) => Math.min(...line.map((point) => apart(point, [x, y]))));
  const across = least(after(before), (line) => apart(line.at(-1), exit));
  return [...before, ...across, ...after(across)[0]];
}

function filledIn(line: Point[]): Point[] {
  const between = line.slice(1).flatMap((to, index) => {
    const from = line[index];
    const count = Math.ceil(2 * apart(from, to));
    const at = (share: number): Point => [
      from[0] + share * (to[0] - from[0]),
      from[1] + share * (to[1] - from[1]),
    ];
    return Array.from({ length: count }, (_, step) => at(step / count));
  });
  return [...between, line.at(-1)];
}

/** The lock that would take the car to the point of the way that lies `reach_m` ahead. */
function pursue(way: Point[], pose: Pose, reach_m: number): number {
  const here: Point = [pose.x, pose.y];
  const onwards = way.slice(way.indexOf(least(way, (point) => apart(point, here))));
  const aim = onwards.find((point) => apart(point, here) >= reach_m) ?? way.at(-1);
  const left_m = aheadOf({ ...pose, yaw_rad: pose.yaw_rad + Math.PI / 2 }, aim);
  return (2 * left_m * FULL_LOCK_RADIUS_M) / apart(aim, here) ** 2;
}

function signalAt({ props }: Pick<Content, "props">, { place }: RoadItem): number {
  return props
    .filter(({ kind }) => kind === "signal" || kind === "walk-signal")
    .findIndex(({ kind, pose }) => {
      const facesDriver = Math.cos(pose.yaw_rad - place.yaw_rad) < -0.8;
      return kind === "signal" && facesDriver && apart([pose.x, pose.y], [place.x, place.y]) < 70;
    });
}
