import { type BufferGeometry, MathUtils, Matrix4, TorusGeometry, Vector3 } from "three";
import type { CarSpec, Gear } from "../../core/types";
import type { BodyLines } from "../car/lines";
import type { ShownCar } from "../frame";
import { ball, box, merge, rod, roundedBox, tube } from "../geometry";
import { finished, type Joint, jointed } from "./finishes";
import { DIAL, type Layout, WHEEL_RADIUS_M } from "./layout";

export const TOP_KMH = 160;
export const TOP_RPM = 8000;

/** How far ahead and to the left the lever leans, from -1 to 1. */
type Gate = Partial<Record<Gear, [ahead: number, left: number]>>;
const MANUAL_GATE: Gate = { 1: [1, 1], 2: [-1, 1], 3: [1, 0], 4: [-1, 0], 5: [1, -1], R: [-1, -1] };
const AUTOMATIC_GATE: Gate = { P: [1.2, 0], R: [0.4, 0], N: [-0.4, 0], D: [-1.2, 0] };
const STALK_RAD = { off: 0, left: 0.22, right: -0.22 };
/** To the driver's left. */
const PEDALS_M = { clutch: 0.13, brake: -0.01, throttle: -0.14 };
const PEDALS = ["clutch", "brake", "throttle"] as const;

/** The wheel, stalks, lever, parking brake, pedals and needles. */
export class CabinControls {
  /** Switches are only ever on or off, so these follow them over a moment. */
  private readonly eased = { ahead: 0, left: 0, stalk: 0, parkingBrake: 0, kmh: 0, rpm: 0 };
  private readonly turn = new Matrix4();

  constructor(
    private readonly lines: BodyLines,
    private readonly layout: Layout,
    private readonly spec: CarSpec,
    private readonly manual: boolean,
  ) {}

  geometry(): BufferGeometry {
    const needle = () =>
      merge([
        finished("red", box([0.0024, 0.056, 0.002], [0, 0.02, 0.004])),
        finished("plastic", ball([0.009, 0.009, 0.004], [0, 0, 0.005], 12)),
      ]);
    const column = merge([
      finished("plastic", roundedBox([0.11, 0.1, 0.2], [0, -0.015, -0.14], 0.03)),
      stalk().rotateZ(Math.PI),
    ]);
    const pedals = PEDALS.filter((name) => this.manual || name !== "clutch");
    return merge([
      column.applyMatrix4(this.layout.wheel),
      jointed("wheel", steeringWheel()),
      jointed("stalk", stalk()),
      jointed("lever", lever(this.manual)),
      jointed("parkingBrake", parkingBrake()),
      jointed("revs", needle()),
      jointed("speed", needle()),
      ...pedals.map((name) => jointed(name, pedal(name === "throttle"))),
    ]);
  }

  move(joints: Record<Joint, Matrix4>, car: ShownCar, elapsed_s: number): void {
    const { eased, turn, layout } = this;
    const { controls } = car;
    const { eye } = this.lines;
    const [ahead, left] = (this.manual ? MANUAL_GATE : AUTOMATIC_GATE)[controls.lever] ?? [0, 0];
    const wanted = {
      ahead,
      left,
      stalk: STALK_RAD[controls.indicator],
      parkingBrake: Number(controls.parking_brake),
      kmh: 3.6 * Math.abs(car.speed_mps),
      rpm: car.engine_rpm,
    };
    for (const key of Object.keys(wanted) as (keyof typeof wanted)[]) {
      eased[key] = MathUtils.damp(eased[key], wanted[key], 16, elapsed_s);
    }

    const wheel_rad = controls.steering * this.spec.turns_to_lock * 2 * Math.PI;
    joints.wheel.multiplyMatrices(layout.wheel, turn.makeRotationZ(wheel_rad));
    joints.stalk.multiplyMatrices(layout.wheel, turn.makeRotationZ(eased.stalk));
    joints.lever.makeRotationY(0.2 * eased.ahead).multiply(turn.makeRotationX(-0.16 * eased.left));
    joints.lever.setPosition(eye.x + 0.52, 0, 0.5);
    joints.parkingBrake.makeRotationY(-0.1 - 0.45 * eased.parkingBrake).setPosition(eye.x + 0.1, 0.05, 0.53);
    for (const name of PEDALS) {
      joints[name]
        .makeRotationY(-0.36 * controls[name])
        .setPosition(eye.x + 0.93, eye.y + PEDALS_M[name], 0.66);
    }
    const needle = (share: number, side: number) =>
      turn.makeRotationZ(DIAL.sweep_rad * (0.5 - Math.min(share, 1))).setPosition(side * DIAL.aside_m, 0, 0);
    joints.revs.multiplyMatrices(layout.dials, needle(eased.rpm / TOP_RPM, -1));
    joints.speed.multiplyMatrices(layout.dials, needle(eased.kmh / TOP_KMH, 1));
  }
}

function steeringWheel(): BufferGeometry {
  const radius = WHEEL_RADIUS_M;
  const arc = (thickness: number, middle_rad: number, span_rad: number, segments: number) =>
    new TorusGeometry(radius, thickness, 12, segments, span_rad).rotateZ(middle_rad - span_rad / 2);
  const spokes = [-1, 1].flatMap((side) => {
    const at = (x: number, y: number, z = 0.006) => new Vector3(side * x, y, z);
    const trim = [at(0.16, -0.026), at(0.11, -0.034), at(0.062, -0.062), at(0.032, -0.11), at(0.022, -0.16)];
    const buttons = [0.092, 0.118].flatMap((x) => [0.004, -0.014].map((y) => at(x, y, 0.0075).toArray()));
    return [
      finished("leather", roundedBox([0.13, 0.056, 0.022], [side * 0.105, -0.004, -0.008], 0.01)),
      finished("lacquer", roundedBox([0.062, 0.042, 0.012], [side * 0.105, -0.005, 0.001], 0.006, 1)),
      finished("legend", ...buttons.map((centre) => box([0.008, 0.0022, 0.001], centre))),
      finished(
        "metal",
        tube(trim, 0.005),
        tube(
          trim.map((point) => point.clone().setZ(-0.002)),
          0.005,
        ),
      ),
    ];
  });
  return merge([
    finished(
      "leather",
      arc(0.0165, 0, 2 * Math.PI, 56),
      roundedBox([0.045, 0.13, 0.018], [0, -0.105, -0.008], 0.008, 1),
    ),
    finished("pad", roundedBox([0.132, 0.112, 0.06], [0, -0.012, -0.004], 0.029, 3)),
    finished("mark", arc(0.0171, Math.PI / 2, 0.09, 2)),
    finished(
      "metal",
      new TorusGeometry(0.019, 0.0024, 5, 24).translate(0, -0.008, 0.026),
      ...[-0.019, -0.008, 0.003].map((y) => box([0.003, 0.007, 0.002], [0, y, 0.027])),
    ),
    ...spokes,
  ]);
}

/** The left one, in the wheel's frame. */
function stalk(): BufferGeometry {
  return merge([
    finished(
      "plastic",
      rod([-0.04, 0, -0.085], [-0.13, 0.012, -0.065], 0.007),
      rod([-0.125, 0.012, -0.066], [-0.2, 0.022, -0.05], 0.01, 0.013),
    ),
    finished("metal", rod([-0.2, 0.022, -0.05], [-0.204, 0.0225, -0.049], 0.013)),
  ]);
}

function lever(manual: boolean): BufferGeometry {
  const height = manual ? 0.21 : 0.17;
  return merge([
    finished(
      "leather",
      rod([0, 0, 0.02], [0, 0, 0.11], 0.05, 0.014),
      ball([manual ? 0.027 : 0.036, 0.026, 0.032], [0, 0, height], 14),
    ),
    finished(
      "metal",
      rod([0, 0, 0.1], [0, 0, height], 0.01),
      ball([0.018, 0.017, 0.008], [0, 0, height + 0.027]),
    ),
  ]);
}

function parkingBrake(): BufferGeometry {
  return merge([
    finished("leather", roundedBox([0.25, 0.034, 0.036], [0.125, 0, 0.01], 0.015)),
    finished("metal", rod([0.24, 0, 0.01], [0.26, 0, 0.01], 0.009)),
  ]);
}

/** Hanging from its pivot. */
function pedal(tall: boolean): BufferGeometry {
  const [width, height] = tall ? [0.045, 0.12] : [0.075, 0.06];
  const onPad = (part: BufferGeometry) => part.rotateY(0.6).translate(-0.07, 0, -0.25);
  const ribs = [-0.3, 0, 0.3].map((up) => onPad(box([0.004, 0.8 * width, 0.006], [-0.008, 0, up * height])));
  return merge([
    finished("plastic", rod([0, 0, 0], [-0.06, 0, -0.25], 0.008), ...ribs),
    finished("legend", onPad(roundedBox([0.014, width, height], [0, 0, 0], 0.006, 1))),
  ]);
}
