import { Group, type Matrix4, Mesh } from "three";
import type { CarSpec } from "../../core/types";
import type { BodyLines } from "../car/lines";
import type { Picture } from "../frame";
import { merge } from "../geometry";
import { keepOutOfMirrors } from "../layers";
import type { Air } from "../light/air";
import { CabinControls } from "./controls";
import { dashboard } from "./dashboard";
import { Displays } from "./displays";
import { layoutOf } from "./layout";
import { CabinMaterial } from "./material";
import { overhead, shell } from "./shell";
import { Wipers } from "./wipers";

/** The inside of the own car, and its wipers. */
export class Cabin extends Group {
  private readonly material: CabinMaterial;
  private readonly controls: CabinControls;
  private readonly displays: Displays;
  private readonly wipers: Wipers;

  constructor(
    lines: BodyLines,
    spec: CarSpec,
    manual: boolean,
    private readonly air: Air,
  ) {
    super();
    const layout = layoutOf(lines);
    this.material = new CabinMaterial(lines);
    this.controls = new CabinControls(lines, layout, spec, manual);
    this.displays = new Displays(layout, manual);
    this.wipers = new Wipers(lines, air);
    const ahead = merge([
      dashboard(lines, layout),
      overhead(lines),
      this.controls.geometry(),
      Wipers.parts(),
    ]);
    const cockpit = new Mesh(ahead, this.material);
    cockpit.frustumCulled = false;
    this.add(new Mesh(shell(lines), this.material));
    this.add(keepOutOfMirrors(cockpit), keepOutOfMirrors(this.displays), keepOutOfMirrors(this.wipers));
  }

  /** `pose` is the car's, and `door` how the driver's door has moved within it. */
  show({ car, seat, blink }: Picture, pose: Matrix4, door: Matrix4, elapsed_s: number): void {
    const { joints } = this.material;
    joints.door.copy(door);
    joints.seat.makeTranslation(seat.ahead_cm / 100, 0, seat.up_cm / 100);
    this.controls.move(joints, car, elapsed_s);
    this.wipers.sweep(joints, car.controls.ignition !== "off", elapsed_s);
    this.displays.show(car, blink);
    this.material.shine(this.air.climate, pose, car.controls.lamps !== "off");
  }
}
