import {
  Color,
  CustomBlending,
  Matrix4,
  OneFactor,
  PlaneGeometry,
  ShaderMaterial,
  type Vector3,
} from "three";
import { Instances } from "../instances";
import type { Air } from "./air";

const MOST_GLOWS = 800;

const VERTEX = `
  uniform float visibility;
  varying vec2 corner;
  varying vec3 colour;
  varying float strength, distant;
  void main() {
    vec3 centre = (viewMatrix * instanceMatrix[3]).xyz;
    float range = length(centre), radius = instanceMatrix[0][0];
    // A lamp is seen from much further off than a thing of its size.
    float shown = max(radius, 0.016 * sqrt(radius) * range);
    corner = position.xy;
    colour = instanceColor;
    strength = instanceMatrix[1][1] * smoothstep(1.6 * visibility, 0.3 * visibility, range);
    distant = smoothstep(15.0, 45.0, range);
    // Drawn a little nearer than its lamp, so that its housing does not cut it.
    float nearer = max(1.0 - 0.6 / range, 0.5) - 0.004;
    gl_Position = projectionMatrix * vec4((centre + vec3(corner * shown, 0.0)) * nearer, 1.0);
  }`;

const FRAGMENT = `
  uniform float night;
  varying vec2 corner;
  varying vec3 colour;
  varying float strength, distant;
  void main() {
    float out_ = min(length(corner), 1.0);
    float core = distant * smoothstep(0.36, 0.18, out_);
    float light = min(core + mix(0.6, 1.3, night) * pow(1.0 - out_, 2.5), 1.0);
    gl_FragColor = strength * vec4(linearToOutputTexel(vec4(colour, 1.0)).rgb * light, core);
  }`;

/** The glare round every lamp that is lit, gathered afresh for each picture. */
export class Glows extends Instances {
  private readonly place = new Matrix4();
  private readonly colour = new Color();

  constructor(air: Air) {
    const material = new ShaderMaterial({
      uniforms: air.uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
    });
    super(new PlaneGeometry(2, 2), material, MOST_GLOWS);
    this.setColorAt(0, this.colour);
    this.renderOrder = 1;
  }

  /** `strength` runs from 0 to 1. */
  shine(at: Vector3, colour: number, radius_m: number, strength = 1): void {
    if (strength > 0) {
      this.append(this.place.makeScale(radius_m, strength, 1).setPosition(at), this.colour.set(colour));
    }
  }
}

/** How strongly a lamp that points along `aim` shows to an eye: fully from ahead, and not at all from behind. */
export function strengthFrom(eye: Vector3, lamp: Vector3, aim: Vector3): number {
  const [east, north] = [eye.x - lamp.x, eye.y - lamp.y];
  const squarely = (east * aim.x + north * aim.y) / Math.hypot(east, north);
  return Math.min(Math.max(2.5 * (squarely - 0.35), 0), 1);
}
