import { Group, MathUtils, Matrix4, type Mesh, Vector3 } from "three";
import type { Car, CarSpec } from "../core/types";
import type { Action } from "../input/actions";
import { type Device, deviceInUse, type Positions } from "../input/device";
import type { Inputs } from "../input/inputs";
import { layoutOf } from "../scene/cabin/layout";
import { BodyLines } from "../scene/car/lines";
import { shortest } from "../scene/head";
import { keepOutOfMirrors } from "../scene/layers";
import { glove } from "./glove";
import type { Rig } from "./rig";
import { xrWords } from "./words";

type Side = "left" | "right";
type Pads = Partial<Record<Side, Gamepad>>;

/** Indexes of the xr-standard mapping. */
const BUTTON = { trigger: 0, grip: 1, stick: 3, lower: 4, upper: 5 };
const AXIS = { x: 2, y: 3 };
const DEAD_ZONE = 0.12;
const FLICKED = 0.7;
/** Nearer the middle of the wheel than this, a hand has no leverage. */
const HUB_M = 0.04;

const held = (side: Side, button: keyof typeof BUTTON) => (pads: Pads) =>
  pads[side]?.buttons[BUTTON[button]]?.pressed ?? false;
const flicked = (axis: keyof typeof AXIS, sign: number) => (pads: Pads) =>
  sign * (pads.right?.axes[AXIS[axis]] ?? 0) > FLICKED;

const BINDINGS: [Action, (pads: Pads) => boolean][] = [
  ["clutch", held("left", "grip")],
  ["centre", held("left", "stick")],
  ["parkingBrake", held("left", "lower")],
  ["mirrors", held("left", "upper")],
  ["creep", held("right", "stick")],
  ["menu", held("right", "upper")],
  ["gearUp", flicked("y", -1)],
  ["gearDown", flicked("y", 1)],
  ["signalLeft", flicked("x", -1)],
  ["signalRight", flicked("x", 1)],
];

/** Triggers for pedals, and either a thumbstick or a hand on the wheel. It shows where the hands are. */
export class HandControllers extends Group implements Device {
  readonly kind = "headset";
  /** Whether the button that presses what the head points at is down, if there is one. */
  choosing: boolean | undefined;
  private readonly hands = { left: glove("left"), right: glove("right") };
  private readonly down = new Set<Action>();
  private positions: Positions = {};
  /** While the wheel is held: where round it the hand is, and how far it has been turned since the last tick. */
  private grasp: { angle_rad: number; turned_rad: number } | undefined;
  private readonly toWheel: Matrix4;

  constructor(
    private readonly inputs: Inputs,
    private readonly cars: Record<"C1" | "C2", CarSpec>,
  ) {
    super();
    const lines = new BodyLines(cars.C2.shape);
    this.toWheel = layoutOf(lines).wheel.invert().multiply(new Matrix4().setPosition(lines.eye));
    keepOutOfMirrors(this.add(this.hands.left, this.hands.right));
  }

  nameOf(action: Action): string | undefined {
    return xrWords().controls[action];
  }

  read({ manual, controls }: Car): Positions {
    const { grasp } = this;
    if (!grasp) {
      return this.positions;
    }
    const lock_rad = 2 * Math.PI * this.cars[manual ? "C1" : "C2"].turns_to_lock;
    const steering = MathUtils.clamp(controls.steering + grasp.turned_rad / lock_rad, -1, 1);
    grasp.turned_rad = 0;
    return { ...this.positions, steering };
  }

  /** Call in each of the headset's frames. */
  poll(frame: XRFrame, space: XRReferenceSpace, rig: Rig): void {
    const pads: Pads = {};
    this.hands.left.visible = this.hands.right.visible = false;
    for (const { handedness, gamepad, gripSpace } of frame.session.inputSources) {
      const pose = gripSpace && frame.getPose(gripSpace, space);
      // A bare hand has a gamepad too, but its pinch is no pedal.
      if (handedness !== "none" && gamepad?.mapping === "xr-standard") {
        pads[handedness] = gamepad;
        this.show(this.hands[handedness], pose && rig.inRig(new Matrix4().fromArray(pose.transform.matrix)));
      }
    }
    const travel = (value = 0) => (Math.abs(value) < DEAD_ZONE ? 0 : value);
    this.positions = {
      stick: -travel(pads.left?.axes[AXIS.x]),
      throttle: travel(pads.right?.buttons[BUTTON.trigger]?.value),
      brake: travel(pads.left?.buttons[BUTTON.trigger]?.value),
    };
    this.choosing = pads.right && held("right", "lower")(pads);
    this.holdWheel(held("right", "grip")(pads) && this.hands.right.visible && this.inputs.driving);
    const driving = this.grasp || Object.values(this.positions).some((position) => position !== 0);
    if (driving || (this.choosing && deviceInUse.value?.kind !== "wheel")) {
      deviceInUse.value = this;
    }
    for (const [action, isDown] of BINDINGS) {
      this.set(action, isDown(pads));
    }
  }

  releaseAll(): void {
    for (const action of this.down) {
      this.set(action, false);
    }
  }

  private set(action: Action, down: boolean): void {
    if (down && !this.down.has(action)) {
      this.down.add(action);
      this.inputs.press(this, `xr-${action}`, action);
    } else if (!down && this.down.delete(action)) {
      this.inputs.release(`xr-${action}`);
    }
  }

  private show(hand: Mesh, pose: Matrix4 | null | undefined): void {
    hand.visible = Boolean(pose);
    pose?.decompose(hand.position, hand.quaternion, hand.scale);
  }

  private holdWheel(holding: boolean): void {
    const { x, y } = new Vector3().copy(this.hands.right.position).applyMatrix4(this.toWheel);
    if (!holding || Math.hypot(x, y) < HUB_M) {
      this.grasp = undefined;
      return;
    }
    const angle_rad = Math.atan2(y, x);
    const { grasp = { angle_rad, turned_rad: 0 } } = this;
    this.grasp = { angle_rad, turned_rad: grasp.turned_rad + shortest(angle_rad - grasp.angle_rad) };
  }
}
