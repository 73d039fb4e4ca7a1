import {
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  type Matrix4,
  MeshPhongMaterial,
  MixOperation,
  type Texture,
} from "three";
import type { DrawnUser } from "../../core/types";
import { Instances } from "../instances";
import { patch, type ShaderPatch } from "../shader";
import { MOTIONS, type Motion, ROLES, type Role, THIGH_M } from "./parts";

const is = (role: Role) => `(role == ${ROLES.indexOf(role)}.0)`;
const moves = (motion: Motion) => `(hinge.w == ${MOTIONS.indexOf(motion)}.0)`;

const FIGURE: ShaderPatch = {
  name: "figure",
  vertex: {
    head: `
      attribute float role;
      attribute vec4 hinge;
      attribute vec3 paint;
      attribute vec4 lamps;  // Head, tail, left and right, from 0 to 1.
      attribute vec4 action; // A Stance, and the reversing lamp.
      varying vec3 glow;
      varying float gloss;

      vec3 pitched(vec3 arm, float angle) {
        arm.xz = mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * arm.xz;
        return arm;
      }
      vec3 turned(vec3 arm, vec3 knee) {
        if (hinge.w >= ${MOTIONS.indexOf("swing")}.0) {
          float phase = action.x + (${moves("swing")} || ${moves("shin")} ? 0.0 : 3.1416);
          float bend = hinge.w >= ${MOTIONS.indexOf("shin")}.0 ? max(-cos(phase + 0.5), 0.0) : 0.0;
          return pitched(knee + pitched(arm - knee, 0.9 * action.y * bend), 0.4 * action.y * sin(phase));
        }
        float yaw = ${moves("steer")} ? action.y : ${moves("door")} ? -action.z : 0.0;
        arm = pitched(arm, ${moves("door")} ? 0.0 : action.x);
        arm.xy = mat2(cos(yaw), sin(yaw), -sin(yaw), cos(yaw)) * arm.xy;
        return arm;
      }`,
    color_vertex: `
      vec3 trousers = mix(vec3(0.015, 0.02, 0.03), vec3(0.07, 0.1, 0.17), fract(9.0 * paint.g));
      vColor.rgb *= ${is("paint")} ? paint : ${is("trousers")} ? trousers : vec3(1.0);
      // Less light reaches what is near the ground.
      vColor.rgb *= mix(0.6, 1.0, smoothstep(0.1, 0.75, position.z));
      gloss = ${is("paint")} ? 0.45 : ${is("glass")} || ${is("chrome")} ? 1.0 : 0.0;
      glow = ${is("head")} ? lamps.x * vec3(1.0, 0.98, 0.9)
           : ${is("tail")} ? lamps.y * vec3(1.0, 0.03, 0.02)
           : ${is("left")} ? lamps.z * vec3(1.0, 0.45, 0.0)
           : ${is("right")} ? lamps.w * vec3(1.0, 0.45, 0.0)
           : ${is("reverse")} ? vec3(action.w)
           : ${is("lit")} ? vColor.rgb : vec3(0.0);`,
    beginnormal_vertex: `if (!${moves("fixed")}) objectNormal = turned(objectNormal, vec3(0.0));`,
    begin_vertex: `
      if (!${moves("fixed")}) transformed = hinge.xyz + turned(transformed - hinge.xyz, vec3(0.0, 0.0, -${THIGH_M}));`,
  },
  fragment: {
    head: "varying vec3 glow; varying float gloss;",
    emissivemap_fragment: `
      float glancing = pow(1.0 - max(dot(normal, normalize(vViewPosition)), 0.0), 3.0);
      specularStrength = gloss * (0.6 + 4.0 * glancing);
      totalEmissiveRadiance += glow;`,
  },
};

/** How paint and glass mirror the sky, given as their `envMap`. */
export const SKY_GLOSS = { combine: MixOperation, reflectivity: 0.16, shininess: 220, specular: 0x777777 };

/** How a road user's parts have moved. */
export interface Stance {
  rolled_rad: number;
  /** The angle of the front wheels, or the length of a stride from 0 to 1. */
  steered: number;
  door_rad: number;
}

export type Finish = "glossy" | "matt" | "ghost";

export function figureMaterial(finish: Finish, sky: Texture): MeshPhongMaterial {
  const veil = finish === "ghost" ? { transparent: true, opacity: 0.42 } : {};
  const shine = finish === "matt" ? { specular: 0 } : { ...SKY_GLOSS, envMap: sky };
  return patch(new MeshPhongMaterial({ vertexColors: true, ...shine, ...veil }), FIGURE);
}

const POSITION_LAMP = 0.3;

/** Any number of road users of one model, with their own colours, lamps, wheels and limbs. */
export class Figures extends Instances {
  private readonly paint: InstancedBufferAttribute;
  private readonly lamps: InstancedBufferAttribute;
  private readonly action: InstancedBufferAttribute;

  /** The model is made of what parts.ts gives. */
  constructor(model: BufferGeometry, material: MeshPhongMaterial, most: number) {
    super(model, material, most);
    const attach = (name: string, size: number) => {
      const values = new InstancedBufferAttribute(new Float32Array(most * size), size);
      model.setAttribute(name, values.setUsage(DynamicDrawUsage));
      return values;
    };
    this.paint = attach("paint", 3);
    this.lamps = attach("lamps", 4);
    this.action = attach("action", 4);
    this.castShadow = this.receiveShadow = !material.transparent;
  }

  /** `blink` is the indicators' phase. */
  put(user: DrawnUser, place: Matrix4, paint: Color, stance: Stance, blink: boolean): void {
    if (this.full) {
      return;
    }
    const { tail, head, brake, left, right, reverse } = user.lights;
    const front = head ? 1 : POSITION_LAMP * Number(tail);
    const rear = brake ? 1 : POSITION_LAMP * Number(tail);
    this.paint.setXYZ(this.count, paint.r, paint.g, paint.b);
    this.lamps.setXYZW(this.count, front, rear, Number(left && blink), Number(right && blink));
    const { rolled_rad, steered, door_rad } = stance;
    this.action.setXYZW(this.count, rolled_rad % (2 * Math.PI), steered, door_rad, Number(reverse));
    this.paint.needsUpdate = this.lamps.needsUpdate = this.action.needsUpdate = true;
    this.append(place);
  }
}
