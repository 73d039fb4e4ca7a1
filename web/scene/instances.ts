import {
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  type Matrix4,
} from "three";

/** Copies of one shape, drawn in one call, and placed afresh for each picture. */
export class Instances extends InstancedMesh {
  constructor(geometry: BufferGeometry, material: Material, most: number) {
    super(geometry, material, most);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.frustumCulled = false;
    this.empty();
  }

  get full(): boolean {
    return this.count === this.instanceMatrix.count;
  }

  empty(): void {
    this.count = 0;
    this.visible = false;
  }

  /** Those past the most are left out. */
  append(place: Matrix4, colour?: Color): void {
    if (this.full) {
      return;
    }
    if (colour && this.instanceColor) {
      this.setColorAt(this.count, colour);
      this.instanceColor.needsUpdate = true;
    }
    this.visible = true;
    this.setMatrixAt(this.count++, place);
    this.instanceMatrix.needsUpdate = true;
  }
}
