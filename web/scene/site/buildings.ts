import { type BufferGeometry, Group, ShapeUtils, Vector2, Vector3 } from "three";
import { pairs } from "../../core/points";
import type { Prop } from "../../core/types";
import { between, oneOf } from "../canvas";
import { type Corners, Faces } from "../faces";
import type { Air } from "../light/air";
import { FACADES, facadeMaterial } from "./facades";
import { frameOf } from "./placing";
import { Tiles } from "./tiles";

type Style = keyof typeof FACADES;
/** Seen from above, with the building to its left. */
type Wall = [from: Vector2, to: Vector2];

const STOREY_M = 3.1;
const SHOPS_M = 4.2;
const PARAPET_M = 0.7;
/** Blocks up to this high may have a pitched roof, and only higher ones are offices. */
const LOW_RISE_M = 22;
const RENDERS = [0xffffff, 0xfff0d6, 0xf6d9c4, 0xe3e9ee, 0xe9c3ad, 0xf3ead8, 0xd8dccf] as const;
const ROOF_TILES = [0xa5503a, 0x59626e, 0x8c4636] as const;

/** Every building's walls. Their roofs and trim have only plain colours. */
export class Buildings extends Group {
  private readonly walls: Record<Style, Faces> = {
    flats: new Faces(),
    offices: new Faces(),
    shops: new Faces(),
  };
  private readonly plain = new Faces();

  constructor(buildings: Prop[], air: Air) {
    super();
    for (const building of buildings) {
      this.build(building);
    }
    for (const [style, faces] of Object.entries(this.walls) as [Style, Faces][]) {
      const tiles = new Tiles(faces.geometry(), facadeMaterial(FACADES[style], air));
      tiles.castShadow = tiles.receiveShadow = true;
      this.add(tiles);
    }
  }

  trim(): BufferGeometry {
    return this.plain.geometry().deleteAttribute("uv");
  }

  private build(building: Prop): void {
    const { base_m, floor_m = base_m, size_m, footprint = [], label } = building;
    const top = Math.max(base_m + size_m[2], floor_m + STOREY_M);
    const rings = ringsOf(building);
    const render = oneOf(RENDERS);
    const style = size_m[2] > LOW_RISE_M && between(0, 1) < 0.4 ? "offices" : "flats";
    const hasShops = !label && top - floor_m > 2 * SHOPS_M && between(0, 1) < 0.75;
    const sill = hasShops ? floor_m + SHOPS_M : floor_m;
    const eaves = top - PARAPET_M;
    // On a hillside, whole storeys show below the floor.
    const plinth = floor_m - STOREY_M * Math.floor(Math.max(0, floor_m - base_m) / STOREY_M);

    for (const wall of rings.flatMap(wallsOf)) {
      this.plain.quad(upright(wall, base_m - 0.5, plinth), 0xb3ada2);
      if (plinth < floor_m) {
        this.face(style, wall, plinth, floor_m, render);
      }
      if (hasShops) {
        this.face("shops", wall, floor_m, sill, 0xffffff);
      }
      this.face(style, wall, sill, eaves, render);
      this.plain.quad(upright(wall, eaves, top), 0xe9e6df);
    }
    this.flatRoof(rings, top);
    if (footprint.length === 0 && size_m[2] <= LOW_RISE_M && !label) {
      this.hippedRoof(building, top);
    }
  }

  /** Fits a whole number of windows, starting anywhere in the tile so that no two walls are lit alike. */
  private face(style: Style, wall: Wall, from_m: number, to_m: number, colour: number): void {
    const { bay_m, bays, storeys } = FACADES[style];
    const across = Math.max(1, Math.round(wall[0].distanceTo(wall[1]) / bay_m)) / bays;
    const up = Math.max(1, Math.round((to_m - from_m) / STOREY_M)) / storeys;
    const left = Math.floor(between(0, bays)) / bays;
    const bottom = Math.floor(between(0, storeys)) / storeys;
    this.walls[style].quad(upright(wall, from_m, to_m), colour, [left, bottom, left + across, bottom + up]);
  }

  private flatRoof([outer = [], ...courtyards]: Vector2[][], z: number): void {
    const corners = [outer, ...courtyards].flat().map(({ x, y }) => new Vector3(x, y, z));
    const triangles = ShapeUtils.triangulateShape(outer, courtyards).flat();
    this.plain.triangles(
      triangles.flatMap((corner) => corners[corner] ?? []),
      0x8d9196,
    );
  }

  private hippedRoof(building: Prop, top: number): void {
    const frame = frameOf(building).setPosition(building.pose.x, building.pose.y, top);
    const [x, y] = [building.size_m[0] / 2 + 0.5, building.size_m[1] / 2 + 0.5];
    const run = Math.min(x, y);
    const level = (inset: number): Corners => {
      const corner = (ahead: number, left: number) =>
        new Vector3(ahead * (x - inset), left * (y - inset), Math.min(0.42 * inset, 3.5)).applyMatrix4(frame);
      return [corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)];
    };
    const [a, b, c, d] = level(0);
    const [e, f, g, h] = level(run);
    const tiles = oneOf(ROOF_TILES);
    const slopes: Corners[] = [
      [a, b, f, e],
      [b, c, g, f],
      [c, d, h, g],
      [d, a, e, h],
    ];
    for (const slope of slopes) {
      this.plain.quad(slope, tiles);
    }
    this.plain.quad([d, c, b, a], 0xd8d4cc);
  }
}

/** The outer wall anticlockwise, and courtyards clockwise. */
function ringsOf(building: Prop): Vector2[][] {
  if (building.footprint?.length) {
    return building.footprint.map((points, index) => {
      const ring = pairs(points).map((corner) => new Vector2(...corner));
      return ShapeUtils.isClockWise(ring) === index > 0 ? ring : ring.reverse();
    });
  }
  const [x, y] = [building.size_m[0] / 2, building.size_m[1] / 2];
  const frame = frameOf(building);
  const corners = pairs([x, -y, x, y, -x, y, -x, -y]).map((at) => new Vector3(...at, 0).applyMatrix4(frame));
  return [corners.map((corner) => new Vector2(corner.x, corner.y))];
}

function wallsOf(ring: Vector2[]): Wall[] {
  return ring.map((corner, index) => [corner, ring[(index + 1) % ring.length] ?? corner]);
}

function upright([from, to]: Wall, bottom: number, top: number): Corners {
  const corner = ({ x, y }: Vector2, z: number) => new Vector3(x, y, z);
  return [corner(from, bottom), corner(to, bottom), corner(to, top), corner(from, top)];
}
