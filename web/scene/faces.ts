import { BufferGeometry, Color, type ColorRepresentation, Float32BufferAttribute, type Vector3 } from "three";

/** The part of a texture that covers a face. */
export type Patch = [left: number, bottom: number, right: number, top: number];
/** Anticlockwise seen from the front, from the bottom left. */
export type Corners = [Vector3, Vector3, Vector3, Vector3];

/** Collects flat faces, each with a colour, many times faster than merging a geometry for each. */
export class Faces {
  private readonly positions: number[] = [];
  private readonly uvs: number[] = [];
  private readonly colours: number[] = [];
  private readonly colour = new Color();

  get vertexCount(): number {
    return this.positions.length / 3;
  }

  quad([a, b, c, d]: Corners, colour: ColorRepresentation, [left, bottom, right, top]: Patch = [0, 0, 1, 1]) {
    this.add([a, b, c, a, c, d], colour);
    this.uvs.push(left, bottom, right, bottom, right, top, left, bottom, right, top, left, top);
  }

  /** Three corners for each. */
  triangles(corners: Vector3[], colour: ColorRepresentation): void {
    this.add(corners, colour);
    this.uvs.push(...corners.flatMap(() => [0, 0]));
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.positions, 3))
      .setAttribute("uv", new Float32BufferAttribute(this.uvs, 2))
      .setAttribute("color", new Float32BufferAttribute(this.colours, 3));
    geometry.computeVertexNormals();
    return geometry;
  }

  private add(corners: Vector3[], colour: ColorRepresentation): void {
    const { r, g, b } = this.colour.set(colour);
    for (const { x, y, z } of corners) {
      this.positions.push(x, y, z);
      this.colours.push(r, g, b);
    }
  }
}
