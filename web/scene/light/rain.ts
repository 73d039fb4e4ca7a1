import { BufferAttribute, BufferGeometry, LineSegments, ShaderMaterial, Vector3 } from "three";
import { between } from "../canvas";
import type { Air } from "./air";

const DROPS = 2600;
/** The drops fill a cube this wide round the eye, and wrap at its sides. */
const CUBE_M = 26;
const FALL_MPS = new Vector3(0.8, 0.3, -9);

const VERTEX = `
  uniform vec3 fallen, streak;
  attribute float tail;
  varying float strength;
  void main() {
    vec3 offset = mod(position + fallen - cameraPosition, ${CUBE_M}.0) - ${CUBE_M / 2}.0;
    // None falls inside the car.
    strength = smoothstep(2.2, 3.0, length(offset)) * (1.0 - tail);
    gl_Position = projectionMatrix * viewMatrix * vec4(cameraPosition + offset - tail * streak, 1.0);
  }`;

const FRAGMENT = `
  uniform float night;
  varying float strength;
  void main() {
    gl_FragColor = vec4(0.86, 0.9, 0.95, mix(0.6, 0.3, night) * strength);
  }`;

export class Rain extends LineSegments {
  private readonly fallen: Vector3;

  constructor(private readonly air: Air) {
    const drops = Array.from({ length: DROPS }, () => [0, 0, 0].map(() => between(0, CUBE_M)));
    const geometry = new BufferGeometry()
      .setAttribute(
        "position",
        new BufferAttribute(new Float32Array(drops.flatMap((at) => [...at, ...at])), 3),
      )
      .setAttribute("tail", new BufferAttribute(new Float32Array(drops.flatMap(() => [0, 1])), 1));
    const fallen = new Vector3();
    const uniforms = {
      fallen: { value: fallen },
      streak: { value: FALL_MPS.clone().multiplyScalar(0.06) },
      night: air.uniforms.night,
    };
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT };
    super(geometry, new ShaderMaterial({ uniforms, ...shaders, transparent: true, depthWrite: false }));
    this.fallen = fallen;
    this.frustumCulled = false;
  }

  fall(elapsed_s: number): void {
    this.visible = this.air.climate.wet;
    const { x, y, z } = this.fallen.addScaledVector(FALL_MPS, elapsed_s);
    this.fallen.set(x % CUBE_M, y % CUBE_M, z % CUBE_M);
  }
}
