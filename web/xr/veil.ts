import { BackSide, MathUtils, Mesh, ShaderMaterial, SphereGeometry } from "three";
import { choice } from "../drive/kept";

export const vignette = choice("vignette", ["on", "off"], "on");

/** It stays black for the part of this that is over 1. */
const BLINK = 1.25;
const FADE_S = 0.6;
/** The view is at its narrowest at this speed, or at this rate of turning. */
const NARROWEST = { speed_mps: 22, turn_radps: 0.3 };

const VERTEX = `
  varying vec3 ray;
  void main() {
    ray = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT = `
  uniform float dark, narrow;
  varying vec3 ray;
  void main() {
    float aside = acos(-normalize(ray).z), edge = mix(1.4, 0.6, narrow);
    gl_FragColor = vec4(0.0, 0.0, 0.0, max(min(dark, 1.0), smoothstep(edge, edge + 0.3, aside)));
  }`;

/** Goes round the head. It hides jumps, and dims the edges of the view, where motion is felt most. */
export class Veil extends Mesh {
  private readonly state: { dark: { value: number }; narrow: { value: number } };

  constructor() {
    const uniforms = { dark: { value: BLINK }, narrow: { value: 0 } };
    const overAll = { transparent: true, depthTest: false, depthWrite: false, side: BackSide };
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      ...overAll,
    });
    super(new SphereGeometry(1, 16, 12), material);
    this.state = uniforms;
    this.renderOrder = 100;
    this.frustumCulled = false;
  }

  blink(): void {
    this.state.dark.value = BLINK;
    this.visible = true;
  }

  follow(speed_mps: number, turned_rad: number, elapsed_s: number): void {
    const { dark, narrow } = this.state;
    const turn_radps = elapsed_s > 0 ? turned_rad / elapsed_s : 0;
    const motion = Math.min(speed_mps / NARROWEST.speed_mps + turn_radps / NARROWEST.turn_radps, 1);
    dark.value = Math.max(dark.value - elapsed_s / FADE_S, 0);
    narrow.value = MathUtils.damp(narrow.value, vignette.value === "on" ? motion : 0, 3, elapsed_s);
    this.visible = dark.value > 0 || narrow.value > 0.02;
  }
}
