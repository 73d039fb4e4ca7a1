import {
  AlwaysDepth,
  BufferAttribute,
  BufferGeometry,
  Group,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
  type Texture,
} from "three";
import type { Aerial } from "../../core/aerial";
import type { Content, GroundMaterial, Triple } from "../../core/types";
import { type Air, WIND_GLSL } from "../light/air";
import { patch } from "../shader";
import { Drape } from "./drape";
import {
  asphaltTexture,
  kerbTexture,
  LAWN,
  PATCHES_PER_M,
  patchTexture,
  slabTexture,
  speckledTexture,
  TILE_M,
} from "./ground-textures";
import { Tiles } from "./tiles";

interface Finish {
  color: number;
  map: Texture;
  /** How strongly red, green and blue vary over tens of metres, which hides the repeats of the tile. */
  weathering: Triple;
  /** How many surfaces lie over it, in the same plane. None for one that is solid. */
  under?: number;
  /** How much of the sky it mirrors when wet. */
  sheen: number;
  /** How much paler it turns where the wind presses on it. */
  ripple?: number;
  /** As Tiles takes it. */
  reach: number;
  drape?: Drape;
}

const WEATHERED = {
  head: `${WIND_GLSL}
    uniform sampler2D patches;
    uniform vec3 weathering, haze;
    uniform float wetSheen, wet, ripple;`,
  map_fragment: `
    vec2 onGround = vMapUv * ${TILE_M}.0;
    float sheen = wet * wetSheen;
    float worn = texture2D(patches, onGround * ${PATCHES_PER_M}).r - 0.5;
    float mottled = texture2D(patches, onGround.yx * 0.11).r - 0.5;
    diffuseColor.rgb *= (1.0 + weathering * (worn + 0.45 * mottled)) * (1.0 - 0.7 * sheen);
    if (ripple > 0.0) {
      diffuseColor.rgb *= 1.0 + ripple * (gust(onGround) - 0.5) * smoothstep(150.0, 30.0, vViewPosition.z);
    }`,
  emissivemap_fragment: `
    float glancing = pow(1.0 - max(dot(normal, normalize(vViewPosition)), 0.0), 6.0);
    totalEmissiveRadiance += haze * sheen * glancing * (0.55 + 1.6 * worn);`,
};

/** The site's own meshes, which are the shapes that the examiner judges. */
export class Ground extends Group {
  readonly patches = patchTexture();

  constructor(
    meshes: Content["meshes"],
    private readonly air: Air,
    aerial: Aerial | undefined,
  ) {
    super();
    const finishes = makeFinishes();
    if (aerial) {
      finishes.grass.drape = new Drape(aerial);
    }
    for (const { material, positions } of meshes) {
      const finish = finishes[material];
      if (finish.under === undefined) {
        this.lay(positions, finish, {});
      } else {
        this.layer(positions, finish, finish.under);
      }
    }
  }

  /**
   * Depth cannot tell surfaces in one plane apart. Level ones hide nothing, so they are painted first, one over
   * another. Raised ones must hide what is behind them, so each is pushed back from the next instead.
   */
  private layer(positions: Float32Array, finish: Finish, under: number): void {
    const level: number[] = [];
    const raised: number[] = [];
    for (let offset = 0; offset < positions.length; offset += 9) {
      const triangle = positions.subarray(offset, offset + 9);
      const isLevel = triangle[2] === 0 && triangle[5] === 0 && triangle[8] === 0;
      (isLevel ? level : raised).push(...triangle);
    }
    const pushed = { polygonOffset: true, polygonOffsetFactor: 1.5 * under, polygonOffsetUnits: 8 * under };
    this.lay(level, finish, { ...pushed, depthFunc: AlwaysDepth }).renderOrder = -1 - under;
    this.lay(raised, finish, pushed);
  }

  private lay(positions: ArrayLike<number>, finish: Finish, depth: MeshLambertMaterialParameters): Tiles {
    const corners = new BufferAttribute(Float32Array.from(positions), 3);
    const geometry = new BufferGeometry().setAttribute("position", corners);
    geometry.computeVertexNormals();
    const material = patch(new MeshLambertMaterial({ color: finish.color, map: finish.map, ...depth }), {
      name: "weathered",
      uniforms: {
        patches: { value: this.patches },
        weathering: { value: finish.weathering },
        wetSheen: { value: finish.sheen },
        ripple: { value: finish.ripple ?? 0 },
        ...this.air.uniforms,
      },
      fragment: WEATHERED,
    });
    finish.drape?.layOver(material);
    const tiles = new Tiles(mappedFromAbove(geometry), material, finish.reach);
    tiles.receiveShadow = true;
    this.add(tiles);
    return tiles;
  }
}

function makeFinishes(): Record<GroundMaterial, Finish> {
  const grain = speckledTexture(228, 26, 1.5);
  const blades = speckledTexture(212, 43, 5);
  const evenly = (amount: number): Triple => [amount, amount, amount];
  const paint = { map: grain, weathering: evenly(0.15), under: 0, sheen: 0.2, reach: 0.35 };
  const paved = { weathering: evenly(0.7), under: 1, reach: 1 };
  return {
    grass: { ...LAWN, map: blades, ripple: 0.22, under: 2, sheen: 0.05, reach: 2 },
    asphalt: { color: 0x7b7c80, map: asphaltTexture(), sheen: 0.8, ...paved },
    water: { color: 0x3f6f8c, map: grain, sheen: 0.8, ...paved },
    pavement: { color: 0xcdbfae, map: slabTexture(), sheen: 0.5, ...paved },
    "white-paint": { color: 0xffffff, ...paint },
    "yellow-paint": { color: 0xffd23c, ...paint },
    concrete: { color: 0xdad8d2, map: kerbTexture(), weathering: evenly(0.4), sheen: 0.3, reach: 0.35 },
  };
}

function mappedFromAbove(geometry: BufferGeometry): BufferGeometry {
  const position = geometry.getAttribute("position");
  const uv = new BufferAttribute(new Float32Array(position.count * 2), 2);
  for (let index = 0; index < position.count; index++) {
    const height = position.getZ(index);
    uv.setXY(index, (position.getX(index) + height) / TILE_M, (position.getY(index) + height) / TILE_M);
  }
  return geometry.setAttribute("uv", uv);
}
