import {
  BatchedMesh,
  BufferGeometry,
  type Camera,
  Frustum,
  type Material,
  Matrix4,
  Sphere,
  type Vector3,
} from "three";

const TILE_M = 100;

interface Tile {
  extent: Sphere;
  start: number;
  count: number;
}

/** What three.js draws of a BatchedMesh. */
interface DrawList {
  _multiDrawStarts: Int32Array;
  _multiDrawCounts: Int32Array;
  _multiDrawCount: number;
  _indirectTexture: { needsUpdate: boolean };
}

const view = { frustum: new Frustum(), matrix: new Matrix4() };

/** A site-wide mesh in squares, of which each view draws only those that it can see, in one call. */
export class Tiles extends BatchedMesh {
  private readonly tiles: Tile[];
  private inReach: Tile[];

  /** `geometry` has no index. `reach` is the share of the view's depth within which it is worth drawing. */
  constructor(
    geometry: BufferGeometry,
    material: Material,
    private readonly reach = 1,
  ) {
    const tiles = cutUp(geometry);
    super(Math.max(1, tiles.length), geometry.getAttribute("position").count, 0, material);
    let start = 0;
    this.tiles = tiles.map((tile) => {
      this.addInstance(this.addGeometry(tile));
      tile.computeBoundingSphere();
      const { count } = tile.getAttribute("position");
      start += count;
      return { extent: tile.boundingSphere ?? new Sphere(), start: start - count, count };
    });
    this.inReach = this.tiles;
    this.drawList._indirectTexture.needsUpdate = true;
    this.frustumCulled = false;
    this.visible = tiles.length > 0;
  }

  keepWithin(depth_m: number, eye: Vector3): void {
    this.inReach = this.tiles.filter(({ extent }) => extent.distanceToPoint(eye) < this.reach * depth_m);
  }

  override onBeforeRender(_renderer: unknown, _scene: unknown, camera: Camera): void {
    this.listSeenBy(camera);
  }

  override onBeforeShadow(_renderer: unknown, _scene: unknown, _camera: Camera, sun: Camera): void {
    this.listSeenBy(sun);
  }

  private get drawList(): DrawList {
    return this as unknown as DrawList;
  }

  /**
   * three.js would also upload, for every view, a texture that leads each draw to its matrix. That is slow,
   * and here every matrix is the identity.
   */
  private listSeenBy({ projectionMatrix, matrixWorldInverse }: Camera): void {
    const { drawList } = this;
    view.frustum.setFromProjectionMatrix(view.matrix.multiplyMatrices(projectionMatrix, matrixWorldInverse));
    drawList._multiDrawCount = 0;
    for (const { extent, start, count } of this.inReach) {
      if (view.frustum.intersectsSphere(extent)) {
        drawList._multiDrawStarts[drawList._multiDrawCount] = start;
        drawList._multiDrawCounts[drawList._multiDrawCount++] = count;
      }
    }
  }
}

function cutUp(geometry: BufferGeometry): BufferGeometry[] {
  const position = geometry.getAttribute("position");
  const cornersByTile = new Map<number, number[]>();
  for (let first = 0; first < position.count; first += 3) {
    const key = 1e4 * Math.floor(position.getX(first) / TILE_M) + Math.floor(position.getY(first) / TILE_M);
    const corners = cornersByTile.get(key) ?? [];
    cornersByTile.set(key, corners);
    corners.push(first, first + 1, first + 2);
  }
  const tile = new BufferGeometry();
  tile.attributes = geometry.attributes;
  return [...cornersByTile.values()].map((corners) => tile.setIndex(corners).toNonIndexed());
}
