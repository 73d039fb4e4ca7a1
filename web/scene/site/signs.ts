import { MeshLambertMaterial } from "three";
import type { Prop } from "../../core/types";
import { drawTexture } from "../canvas";
import { Faces, type Patch } from "../faces";
import type { Air } from "../light/air";
import { patch } from "../shader";
import { cornersOf, frameOf, type Panel } from "./placing";
import { drawBoard, drawRoadSign, FACE_PIXELS } from "./sign-faces";
import { Tiles } from "./tiles";

/** Every face gets a square of one texture, which is no wider than this. */
const MOST_PIXELS = 2048;
const ROAD_SIGN_M = 1.15;

/** Road signs, and the boards that carry the labels of items and buildings. */
export function makeSigns(props: Prop[], air: Air): Tiles {
  const signs = props.filter((prop) => prop.sign ?? prop.label);
  const distinct = [...new Map(signs.map((prop) => [keyOf(prop), prop])).values()];
  const across = Math.max(1, Math.ceil(Math.sqrt(distinct.length)));
  const cell = Math.min(FACE_PIXELS * 1.5, Math.floor(MOST_PIXELS / across));
  const patches = new Map<string, Patch>();
  const map = drawTexture(across * cell, across * cell, (pen) => {
    distinct.forEach((prop, index) => {
      const [column, row] = [index % across, Math.floor(index / across)];
      const { width, height } = panelOf(prop);
      const scale = cell / FACE_PIXELS;
      pen.setTransform((scale * height) / width, 0, 0, scale, column * cell, row * cell);
      if (prop.sign) {
        drawRoadSign(pen, prop.sign, prop.limit_kmh ?? 0);
      } else if (prop.label) {
        drawBoard(pen, prop.label, (FACE_PIXELS * width) / height);
      }
      const [left, top] = [column / across, 1 - row / across];
      patches.set(keyOf(prop), [left, top - 1 / across, left + 1 / across, top]);
    });
  });

  const faces = new Faces();
  for (const prop of signs) {
    const [left, bottom, right, top] = patches.get(keyOf(prop)) ?? [0, 0, 1, 1];
    const [a, b, c, d] = cornersOf(panelOf(prop), frameOf(prop));
    faces.quad([a, b, c, d], 0xffffff, [left, bottom, right, top]);
    faces.quad([b, a, d, c], 0x000000, [right, bottom, left, top]);
  }
  const material = new MeshLambertMaterial({ map, alphaTest: 0.5, vertexColors: true });
  const tiles = new Tiles(faces.geometry(), reflective(material, air), 0.5);
  tiles.castShadow = true;
  return tiles;
}

/** A face is brighter than paint, and the back, which is marked by a black vertex colour, is bare metal. */
function reflective(material: MeshLambertMaterial, air: Air): MeshLambertMaterial {
  return patch(material, {
    name: "sign",
    uniforms: air.uniforms,
    fragment: {
      head: "uniform float night;",
      color_fragment: `
        totalEmissiveRadiance += mix(0.22, 0.16, night) * diffuseColor.rgb;
        diffuseColor.rgb += 0.4 * (1.0 - vColor.r);`,
    },
  });
}

function keyOf(prop: Prop): string {
  const { width, height } = panelOf(prop);
  return JSON.stringify([prop.sign, prop.limit_kmh, prop.label, Math.round(width / height)]);
}

function panelOf({ kind, size_m: [depth, width, height] }: Prop): Panel {
  if (kind === "road-sign") {
    return { x: 0.07, y: 0, z: height - 0.4, width: ROAD_SIGN_M, height: ROAD_SIGN_M };
  }
  if (kind === "sign") {
    return { x: 0.07, y: 0, z: height - 0.45, width: 1.9, height: 0.95 };
  }
  const across = Math.min(width * 0.6, 12);
  return { x: depth / 2 + 0.3, y: 0, z: height + across / 8, width: across, height: across / 4 };
}
