import {
  CurvePath,
  InstancedMesh,
  LineCurve,
  Matrix4,
  MeshBasicMaterial,
  Shape,
  ShapeGeometry,
  Vector2,
} from "three";
import { pairs } from "../../core/points";
import type { Points } from "../../core/types";

const SPACING_M = 3;
const MOST_CHEVRONS = 200;

/** Chevrons along the road to the next item. */
export class WayMarks extends InstancedMesh {
  private shown: Points | undefined;

  constructor() {
    const outline = pairs([0.35, 0, -0.15, 0.5, -0.45, 0.5, 0.05, 0, -0.45, -0.5, -0.15, -0.5]);
    const chevron = new ShapeGeometry(new Shape(outline.map((point) => new Vector2(...point))));
    const paint = new MeshBasicMaterial({
      color: 0x4fc3ff,
      transparent: true,
      opacity: 0.75,
      depthWrite: false,
    });
    super(chevron, paint, MOST_CHEVRONS);
    this.frustumCulled = false;
    this.count = 0;
  }

  show(way: Points | undefined): void {
    if (way === this.shown) {
      return;
    }
    this.shown = way;
    const path = new CurvePath<Vector2>();
    const points = pairs(way ?? []).map((point) => new Vector2(...point));
    points.slice(1).forEach((point, index) => {
      path.add(new LineCurve(points[index], point));
    });
    this.count = points.length < 2 ? 0 : Math.min(Math.floor(path.getLength() / SPACING_M), MOST_CHEVRONS);
    for (let index = 0; index < this.count; index++) {
      const along = (index + 0.3) / this.count;
      const { x, y } = path.getPoint(along);
      this.setMatrixAt(
        index,
        new Matrix4().makeRotationZ(path.getTangent(along).angle()).setPosition(x, y, 0.01),
      );
    }
    this.instanceMatrix.needsUpdate = true;
  }
}
