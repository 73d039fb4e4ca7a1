import { Group, Matrix4, type Texture, Vector3 } from "three";
import type { Content, DrawnUser, LicenceClass } from "../../core/types";
import { groundShades, roofSigns } from "../car/extras";
import { BodyLines } from "../car/lines";
import { Instances } from "../instances";
import type { Glows } from "../light/glows";
import { shineLamps } from "./lamp-glows";
import { MOST_OF_A_MODEL, type Model, Models, paintOf, WHITE } from "./models";
import { poseOf } from "./pose";

const WALKING_MPS = 1.2;
/** People are not all of one height. */
const STATURES = [1, 0.94, 1.04, 0.97, 0.91];

/** Every road user in a picture. */
export class Crowd extends Group {
  private readonly models: Models;
  private readonly signs = roofSigns(MOST_OF_A_MODEL);
  private readonly shades = groundShades(2 * MOST_OF_A_MODEL);
  private readonly signFoot: Matrix4;
  private readonly pose = new Matrix4();
  private readonly placed = new Matrix4();
  private readonly stretch = new Vector3();
  private travelled_m = new Map<number, number>();

  constructor({ C1, C2 }: Content["cars"], sky: Texture) {
    super();
    const lines = { C1: new BodyLines(C1.shape), C2: new BodyLines(C2.shape) };
    this.models = new Models(lines, sky);
    this.signFoot = new Matrix4().setPosition(
      lines.C2.roof(0.4, 1).sub(new Vector3(lines.C2.middle, 0, 0.01)),
    );
    this.add(this.models, this.signs, this.shades);
  }

  /** Turns wheels and swings limbs. */
  move(users: DrawnUser[], elapsed_s: number): void {
    const before = this.travelled_m;
    this.travelled_m = new Map(
      users.map(({ id, speed_mps }) => [id, (before.get(id) ?? 0) + speed_mps * elapsed_s]),
    );
  }

  empty(): void {
    this.traverse((part) => part instanceof Instances && part.empty());
  }

  showOwn(own: DrawnUser, door_rad: number, blink: boolean): void {
    if (isLearner(own)) {
      this.put(own, this.models.own[own.kind], blink, WHITE, door_rad);
    }
  }

  /** They come nearest first, and only the first `fineCars` of their cars are drawn in detail. */
  showOthers(others: DrawnUser[], fineCars: number, blink: boolean): void {
    let cars = 0;
    for (const user of others) {
      const isFarCar = (user.kind === "car" || isLearner(user)) && ++cars > fineCars;
      const solid = isFarCar ? this.models.farCar : this.models.near[user.kind];
      this.put(user, user.ghost ? this.models.ghost : solid, blink, paintOf(user));
    }
  }

  shine(users: DrawnUser[], light: { night: boolean; blink: boolean }, eye: Vector3, glows: Glows): void {
    for (const user of users) {
      shineLamps(user, poseOf(user, this.pose), light, eye, glows);
    }
  }

  private put(user: DrawnUser, model: Model, blink: boolean, paint = WHITE, door_rad = 0): void {
    const { placed, stretch } = this;
    const { figures, size_m, wheel_radius_m } = model;
    const pose = poseOf(user, this.pose);
    const afoot = user.kind === "pedestrian";
    const stance = {
      rolled_rad: (this.travelled_m.get(user.id) ?? 0) / wheel_radius_m,
      steered: afoot ? Math.min(Math.abs(user.speed_mps) / WALKING_MPS, 1) : user.road_wheel_rad,
      door_rad,
    };
    const stature = afoot ? STATURES[user.variant % STATURES.length] : undefined;
    stretch.set(user.length_m / size_m[0], user.width_m / size_m[1], stature ?? 1);
    figures.put(user, placed.copy(pose).scale(stretch), paint, stance, blink);
    if (!user.ghost) {
      this.shades.append(placed.copy(pose).scale(stretch.set(user.length_m, user.width_m, 1)));
    }
    if (isLearner(user)) {
      this.signs.append(pose.multiply(this.signFoot));
    }
  }
}

export function isLearner(user: DrawnUser): user is DrawnUser & { kind: LicenceClass } {
  return user.kind === "C1" || user.kind === "C2";
}
