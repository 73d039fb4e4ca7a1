import {
  Box2,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  NoColorSpace,
  type Object3D,
  Quaternion,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
} from "three";
import type { DrawnUser } from "../../core/types";
import { drawTexture } from "../canvas";
import { patch, type ShaderPatch } from "../shader";
import type { Air } from "./air";

/** The own car's and the nearest others'. */
const MOST_BEAMS = 4;
/** How far ahead the road is lit. */
const REACH_M = { low: 50, high: 130, reversing: 14 };
const POOL = { radius_m: 21, pixels: 1024 };

const LAMPLIGHT = `
  uniform float lampsLit;
  uniform sampler2D pools;
  uniform vec4 poolsFrame;
  uniform vec4 beamOrigins[${MOST_BEAMS}];
  uniform vec3 beamAims[${MOST_BEAMS}];

  float headlamps(vec3 offset, vec3 facing, vec3 aim, float reach) {
    float ahead = dot(offset, aim);
    if (ahead <= 0.0 || ahead >= reach) {
      return 0.0;
    }
    float aside = abs(offset.y * aim.x - offset.x * aim.y) / (ahead + 3.0);
    float above = offset.z - aim.z * ahead;
    // A dipped beam is cut off below the eyes of an oncoming driver.
    float ceiling = 0.9 + (reach > ${REACH_M.low}.5 ? 0.1 : 0.008) * ahead;
    float within = mix(1.0, 0.1, smoothstep(ceiling, 1.8 * ceiling, above)) * smoothstep(0.55, 0.1, aside);
    float strength = smoothstep(0.0, 4.0, ahead) * smoothstep(reach, 0.1 * reach, ahead);
    return within * strength * smoothstep(0.6, 0.1, dot(facing, aim));
  }

  vec3 lamplight(vec3 place, vec3 facing) {
    float beams = 0.0;
    for (int index = 0; index < ${MOST_BEAMS}; index++) {
      beams += headlamps(place - beamOrigins[index].xyz, facing, beamAims[index], beamOrigins[index].w);
    }
    // The pools have no height, so they are kept from climbing the walls of tall buildings.
    vec3 away = place - cameraPosition;
    float low = smoothstep(11.0, 3.0, away.z - 0.05 * length(away.xy));
    float pool = texture2D(pools, (place.xy - poolsFrame.xy) / poolsFrame.zw).r;
    return 1.1 * min(beams, 1.2) * vec3(1.0, 0.97, 0.88) +
           0.55 * pool * pool * low * (0.6 + 0.4 * facing.z) * vec3(1.0, 0.72, 0.4);
  }`;

/**
 * What headlamps and street lamps light at night. A renderer's own lights would cost every pixel one for each
 * lamp, so the street lamps' pools are painted once on a plan of the site.
 */
export class Lamplight {
  private readonly origins = Array.from({ length: MOST_BEAMS }, () => new Vector4());
  private readonly aims = Array.from({ length: MOST_BEAMS }, () => new Vector3());
  private readonly shader: ShaderPatch;

  constructor(streetLamps: Vector3[], air: Air) {
    const places = streetLamps.map(({ x, y }) => new Vector2(x, y));
    const extent = new Box2().setFromPoints([new Vector2(), ...places]).expandByScalar(2 * POOL.radius_m);
    this.shader = {
      name: "lamplight",
      uniforms: {
        lampsLit: air.uniforms.night,
        pools: { value: poolsTexture(places, extent) },
        poolsFrame: { value: new Vector4(...extent.min, ...extent.getSize(new Vector2())) },
        beamOrigins: { value: this.origins },
        beamAims: { value: this.aims },
      },
      fragment: {
        head: LAMPLIGHT,
        lights_fragment_end: `
          if (lampsLit > 0.0) {
            vec3 litPlace = cameraPosition - (vec4(vViewPosition, 0.0) * viewMatrix).xyz;
            vec3 litFacing = (vec4(normal, 0.0) * viewMatrix).xyz;
            reflectedLight.indirectDiffuse += diffuseColor.rgb * lamplight(litPlace, litFacing);
          }`,
      },
    };
  }

  /** Call once, when the scene is complete. */
  shineOn(scene: Object3D): void {
    const materials = new Set<MeshLambertMaterial | MeshPhongMaterial>();
    scene.traverse((object) => {
      const material: unknown = object instanceof Mesh && object.material;
      if (material instanceof MeshLambertMaterial || material instanceof MeshPhongMaterial) {
        materials.add(material);
      }
    });
    for (const material of materials) {
      patch(material, this.shader);
    }
  }

  /** `users` come nearest first. */
  aim(users: DrawnUser[]): void {
    const headlamps = users
      .filter(({ kind, lights }) => lights.head && kind !== "e-bike")
      .map((user) => ({ user, end: 1, reach_m: user.lights.high ? REACH_M.high : REACH_M.low }));
    // The first is the own car, which must be able to park by its reversing lamps.
    const reversing = users
      .slice(0, 1)
      .filter(({ lights }) => lights.reverse)
      .map((user) => ({ user, end: -1, reach_m: REACH_M.reversing }));
    const beams = [...reversing, ...headlamps];
    this.origins.forEach((origin, index) => {
      const beam = beams[index];
      const aim = this.aims[index];
      origin.w = 0;
      if (beam && aim) {
        const { user, end, reach_m } = beam;
        aim.set(end, 0, 0).applyQuaternion(new Quaternion(...user.attitude));
        const from = new Vector3(...user.position).addScaledVector(aim, end > 0 ? user.length_m / 2 : 0);
        origin.set(from.x, from.y, from.z, reach_m);
      }
    });
  }
}

function poolsTexture(places: Vector2[], extent: Box2): Texture {
  const { radius_m, pixels } = POOL;
  const texture = drawTexture(pixels, pixels, (pen) => {
    const size = extent.getSize(new Vector2());
    pen.fillRect(0, 0, pixels, pixels);
    pen.scale(pixels / size.x, -pixels / size.y);
    pen.translate(-extent.min.x, -extent.max.y);
    pen.globalCompositeOperation = "lighter";
    for (const { x, y } of places) {
      const pool = pen.createRadialGradient(x, y, 2, x, y, radius_m);
      pool.addColorStop(0, "#e0e0e0");
      pool.addColorStop(1, "black");
      pen.fillStyle = pool;
      pen.fillRect(x - radius_m, y - radius_m, 2 * radius_m, 2 * radius_m);
    }
  });
  texture.colorSpace = NoColorSpace;
  return texture;
}
