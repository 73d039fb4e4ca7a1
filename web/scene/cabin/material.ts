import { Color, DoubleSide, Matrix4, ShaderMaterial, Vector3, Vector4 } from "three";
import type { BodyLines } from "../car/lines";
import { DOOR_BACK } from "../car/windows";
import { type Climate, TO_SUN } from "../light/climate";
import { JOINTS, type Joint } from "./finishes";

const VERTEX = `
  uniform mat4 joints[${JOINTS.length}];
  attribute float joint;
  attribute vec3 finish;
  varying vec3 place, onPart, facing, toEye, albedo, qualities;
  void main() {
    mat4 moved = joints[int(joint)];
    onPart = position;
    place = (moved * vec4(position, 1.0)).xyz;
    facing = mat3(moved) * normal;
    albedo = color;
    qualities = finish;
    vec4 seen = modelViewMatrix * vec4(place, 1.0);
    toEye = -seen.xyz * mat3(modelViewMatrix);
    gl_Position = projectionMatrix * seen;
  }`;

// All in the car's coordinates. An outline is its rear, its front, its half width and its height.
const FRAGMENT = `
  uniform vec3 toSun, sunlight, daylight, pillars[4];
  uniform vec4 roof, belt;
  uniform float backlight;
  varying vec3 place, onPart, facing, toEye, albedo, qualities;

  float within(vec4 outline) {
    float rise = max(outline.w - place.z, 0.0);
    vec2 at = place.xy + toSun.xy * rise / toSun.z;
    float inside = min(min(at.x - outline.x, outline.y - at.x), outline.z - abs(at.y));
    return smoothstep(-1.0, 1.0, inside / (0.004 + 0.02 * rise));
  }
  float clearOf(vec3 foot, vec3 top) {
    vec3 along = top - foot, offset = foot - place;
    if (dot(offset + 0.5 * along, toSun) < 0.0) {
      return 1.0;
    }
    along -= toSun * dot(along, toSun);
    offset -= toSun * dot(offset, toSun);
    float nearest = clamp(-dot(offset, along) / dot(along, along), 0.0, 1.0);
    return smoothstep(0.03, 0.05, length(offset + nearest * along));
  }
  float sunlit() {
    float lit = (1.0 - within(roof)) * (place.z > belt.w ? 1.0 : within(belt));
    vec3 right = vec3(1.0, -1.0, 1.0);
    for (int index = 0; index < 4; index += 2) {
      lit *= clearOf(pillars[index], pillars[index + 1]);
      lit *= clearOf(right * pillars[index], right * pillars[index + 1]);
    }
    return lit;
  }
  float grain() {
    vec3 at = onPart * 420.0;
    float speck = fract(sin(dot(floor(at), vec3(12.99, 78.23, 37.72))) * 437.585) - 0.5;
    // It fades before it is finer than the screen, where it would sparkle.
    return speck * smoothstep(2.2, 0.8, length(fwidth(at)));
  }
  void main() {
    vec3 normal = normalize(gl_FrontFacing ? facing : -facing), view = normalize(toEye);
    float gloss = qualities.x, texture_ = 1.0 + 0.16 * qualities.y * grain();
    // Daylight comes in at the windows: less of it reaches the floor, and the middle of the roof.
    float open = mix(0.3, 1.0, smoothstep(0.3, belt.w + 0.08, place.z));
    open *= 1.0 - 0.3 * smoothstep(roof.w - 0.1, roof.w + 0.07, place.z);
    float windows = 0.66 + 0.24 * normal.z + 0.16 * normal.x + 0.1 * normal.y * normal.y;
    vec3 sun = sunlight * max(dot(normal, toSun), 0.0) * sunlit();

    vec3 mirrored = reflect(-view, normal);
    float blur = mix(0.6, 0.12, gloss);
    float outside = smoothstep(-blur, blur, mirrored.z + 0.05) * smoothstep(0.75 + blur, 0.75 - blur, mirrored.z);
    float glancing = pow(1.0 - abs(dot(normal, view)), 4.0);
    float metal = step(0.95, gloss);
    vec3 colour = albedo * (daylight * open * mix(windows, 0.25 + 1.1 * outside, metal) + sun);
    colour += daylight * open * outside * gloss * (0.03 + 0.22 * glancing);
    colour += sun * gloss * 0.25 * pow(max(dot(mirrored, toSun), 0.0), 6.0 + 60.0 * gloss * gloss);
    gl_FragColor = linearToOutputTexel(vec4(colour * texture_ + albedo * qualities.z * backlight, 1.0));
  }`;

const NIGHT_LIGHT = new Color(0.075, 0.08, 0.105);

/**
 * Lights the cabin by its own shape. The shadow map is far too coarse for it, so the patches of sun that cross
 * the dashboard as the car turns are worked out from the roof, the pillars and the belt.
 */
export class CabinMaterial extends ShaderMaterial {
  readonly joints: Record<Joint, Matrix4>;
  private readonly light = {
    toSun: { value: new Vector3() },
    sunlight: { value: new Color() },
    daylight: { value: new Color() },
    backlight: { value: 0 },
  };

  constructor(lines: BodyLines) {
    super({ vertexShader: VERTEX, fragmentShader: FRAGMENT, vertexColors: true, side: DoubleSide });
    const { cabin, halfWidth, eye } = lines;
    const header = lines.screen(0, 0.5, 0.95);
    const joints = JOINTS.map((joint) => [joint, new Matrix4()] as const);
    this.joints = Object.fromEntries(joints) as Record<Joint, Matrix4>;
    this.uniforms = {
      ...this.light,
      joints: { value: joints.map(([, matrix]) => matrix) },
      roof: { value: new Vector4(cabin.roofRear - 0.1, header.x + 0.03, halfWidth - 0.19, header.z - 0.03) },
      belt: { value: new Vector4(0, eye.x + 0.75, halfWidth - 0.11, lines.belt(eye.x) - 0.04) },
      pillars: { value: [0, DOOR_BACK].flatMap((back) => [lines.side(back, 0), lines.side(back, 1)]) },
    };
  }

  /** `pose` is the car's. */
  shine(climate: Climate, pose: Matrix4, lampsOn: boolean): void {
    const { toSun, sunlight, daylight, backlight } = this.light;
    toSun.value.copy(TO_SUN).transformDirection(pose.clone().transpose());
    sunlight.value.setRGB(1, 0.92, 0.78).multiplyScalar(climate.shadows ? 1.1 : 0);
    if (climate.night) {
      daylight.value.copy(NIGHT_LIGHT);
    } else {
      daylight.value.setRGB(0.96, 1, 1.06).multiplyScalar(climate.shadows ? 1.15 : 0.9);
    }
    backlight.value = lampsOn ? 1 : 0.25;
  }
}
