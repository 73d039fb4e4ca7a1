import { Group, MathUtils, Matrix4, Mesh, MeshPhongMaterial, type Texture } from "three";
import type { CarSpec } from "../core/types";
import { Cabin } from "./cabin/cabin";
import { numberPlates } from "./car/extras";
import { Greenhouse } from "./car/greenhouse";
import { BodyLines } from "./car/lines";
import { MIRROR_NAMES, type MirrorName, mirrorAim, mirrorCentre } from "./car/mirror-mounts";
import type { Picture } from "./frame";
import { keepOutOfMirrors } from "./layers";
import type { Air } from "./light/air";
import { Mirror } from "./mirror";
import { eyeOf } from "./seat";
import { SKY_GLOSS } from "./users/figures";
import { GLASS } from "./users/parts";
import { poseOf } from "./users/pose";

const OPEN_DOOR_RAD = 1;

/** What only the own car has: clear windows, a cabin and working mirrors. Its `matrix` is its rear axle's pose. */
export class OwnCar extends Group {
  readonly lines: BodyLines;
  readonly mirrors = new Map<MirrorName, Mirror>();
  door_rad = 0;
  private readonly cabin: Cabin;
  /** Carries the driver's window and mirror. */
  private readonly door = new Group();
  private tilt = 0;

  constructor(spec: CarSpec, manual: boolean, air: Air, sky: Texture) {
    super();
    this.matrixAutoUpdate = this.door.matrixAutoUpdate = false;
    this.lines = new BodyLines(spec.shape);
    this.cabin = new Cabin(this.lines, spec, manual, air);
    for (const name of MIRROR_NAMES) {
      const mirror = new Mirror(name);
      mirror.position.copy(mirrorCentre(this.lines, name));
      this.mirrors.set(name, mirror);
      (name === "left" ? this.door : this).add(mirror);
    }
    const greenhouse = new Greenhouse(this.lines, 1);
    const tint = new MeshPhongMaterial({
      ...SKY_GLOSS,
      envMap: sky,
      color: GLASS,
      transparent: true,
      opacity: 0.62,
    });
    this.door.add(new Mesh(greenhouse.driversWindow(), tint));
    this.add(this.cabin, this.door, new Mesh(greenhouse.fixedGlass(), tint));
    this.add(keepOutOfMirrors(numberPlates(this.lines)));
  }

  show(picture: Picture, elapsed_s: number): void {
    const { lines, door } = this;
    const { seat, own, car, mirrorsDown } = picture;
    poseOf(own, this.matrix).multiply(new Matrix4().makeTranslation(-lines.middle, 0, 0));
    this.door_rad = MathUtils.damp(this.door_rad, car.controls.door_open ? OPEN_DOOR_RAD : 0, 6, elapsed_s);
    const hinge = lines.doorHinge;
    door.matrix.makeRotationZ(-this.door_rad);
    door.matrix.setPosition(hinge.clone().sub(hinge.applyMatrix4(door.matrix)));
    this.matrixWorldNeedsUpdate = true;
    this.cabin.show(picture, this.matrix, door.matrix, elapsed_s);

    this.tilt = MathUtils.damp(this.tilt, mirrorsDown ? 1 : 0, 6, elapsed_s);
    const eye = eyeOf(lines, seat);
    for (const [name, mirror] of this.mirrors) {
      mirror.adjust(mirrorAim(name, seat, this.tilt), eye);
    }
  }
}
