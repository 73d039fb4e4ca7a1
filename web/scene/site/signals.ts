import { Color, type Matrix4, Mesh, MeshBasicMaterial, Vector3 } from "three";
import type { Aspect, Prop, SignalState } from "../../core/types";
import { Faces } from "../faces";
import { steps } from "../geometry";
import { type Glows, strengthFrom } from "../light/glows";
import { cornersOf, frameOf, type Panel } from "./placing";
import { headsOf } from "./signal-heads";

const COLOURS: Record<Aspect, number> = { red: 0xff2a1c, amber: 0xffb400, green: 0x14ff9a };
const UNLIT = 0.02;
const REACH_M = 350;

/** The bars of a digit, as x, y, width and height in a square 1 across; and the digits that light each. */
const BARS: [box: [number, number, number, number], digits: string][] = [
  [[0, 0.44, 0.5, 0.12], "02356789"],
  [[0, 0, 0.5, 0.12], "2345689"],
  [[0, -0.44, 0.5, 0.12], "0235689"],
  [[-0.3, 0.22, 0.2, 0.44], "045689"],
  [[0.3, 0.22, 0.2, 0.44], "01234789"],
  [[-0.3, -0.22, 0.2, 0.44], "0268"],
  [[0.3, -0.22, 0.2, 0.44], "013456789"],
];

/** A run of vertices that lights up together. */
interface Light {
  from: number;
  to: number;
  isLit(aspect: Aspect, digits: string): boolean;
  /** A counter takes the colour of the aspect. */
  aspect?: Aspect;
}

interface Signal {
  foot: Vector3;
  aim: Vector3;
  lights: Light[];
  lenses: { aspect: Aspect; centre: Vector3; size_m: number }[];
  shown?: string;
}

/** The lenses and counters of every traffic signal. */
export class Signals extends Mesh {
  private readonly signals: Signal[];

  /** `props` are in the order of the core's signal states. */
  constructor(props: Prop[]) {
    const faces = new Faces();
    const signals = props.map((prop) => addSignal(faces, prop));
    super(faces.geometry(), new MeshBasicMaterial({ vertexColors: true }));
    this.signals = signals;
  }

  show(states: SignalState[], eye: Vector3, glows: Glows): void {
    this.signals.forEach((signal, index) => {
      const state = states[index];
      if (!state || signal.foot.distanceTo(eye) > REACH_M) {
        return;
      }
      this.light(signal, state);
      for (const { aspect, centre, size_m } of signal.lenses) {
        if (aspect === state.aspect) {
          glows.shine(centre, COLOURS[aspect], 2.2 * size_m, strengthFrom(eye, centre, signal.aim));
        }
      }
    });
  }

  private light(signal: Signal, { aspect, remaining_s }: SignalState): void {
    const digits = remaining_s > 99 ? "  " : String(Math.ceil(remaining_s)).padStart(2);
    if (signal.shown === aspect + digits) {
      return;
    }
    signal.shown = aspect + digits;
    const colours = this.geometry.getAttribute("color");
    for (const light of signal.lights) {
      const brightness = light.isLit(aspect, digits) ? 1 : UNLIT;
      const { r, g, b } = new Color(COLOURS[light.aspect ?? aspect]).multiplyScalar(brightness);
      for (let vertex = light.from; vertex < light.to; vertex++) {
        colours.setXYZ(vertex, r, g, b);
      }
    }
    colours.needsUpdate = true;
  }
}

function addSignal(faces: Faces, prop: Prop): Signal {
  const frame = frameOf(prop);
  const signal: Signal = {
    foot: new Vector3().setFromMatrixPosition(frame),
    aim: new Vector3().setFromMatrixColumn(frame, 0),
    lights: [],
    lenses: [],
  };
  const addLight = (draw: () => void, light: Omit<Light, "from" | "to">) => {
    const from = faces.vertexCount;
    draw();
    signal.lights.push({ from, to: faces.vertexCount, ...light });
  };
  for (const { lenses, counter } of headsOf(prop)) {
    for (const lens of lenses) {
      const { aspect, x, y, z, width } = lens;
      addLight(() => faces.triangles(discOf(lens, frame), 0), { aspect, isLit: (shown) => shown === aspect });
      signal.lenses.push({ aspect, centre: new Vector3(x, y, z).applyMatrix4(frame), size_m: width });
    }
    for (const { bar, place, digits } of counter ? barsOf(counter) : []) {
      const isLit = (_: Aspect, shown: string) => digits.includes(shown.charAt(place));
      addLight(() => faces.quad(cornersOf(bar, frame), 0), { isLit });
    }
  }
  return signal;
}

function discOf({ x, y, z, width }: Panel, frame: Matrix4): Vector3[] {
  const sides = 12;
  const rim = (angle: number) =>
    new Vector3(x, y + (width / 2) * Math.cos(angle), z + (width / 2) * Math.sin(angle)).applyMatrix4(frame);
  const step = (2 * Math.PI) / sides;
  return steps(step, (sides - 2) * step, sides - 3).flatMap((angle) => [
    rim(0),
    rim(angle),
    rim(angle + step),
  ]);
}

function barsOf({ x, y, z, width, height }: Panel) {
  const digit = width / 2;
  return [0, 1].flatMap((place) =>
    BARS.map(([[across, up, wide, tall], digits]) => {
      const middle = { x, y: y + digit * (place - 0.5 + across), z: z + height * up };
      return { bar: { ...middle, width: digit * wide, height: height * tall }, place, digits };
    }),
  );
}
