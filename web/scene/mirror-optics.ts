import { Matrix4, Object3D, PerspectiveCamera, Vector2, Vector3, Vector4 } from "three";
import type { Glass } from "./car/mirror-mounts";
import { UP } from "./geometry";

/** A ray that has not met the ground by now is as good as endless. */
const FAR_M = 60;
/** From nearer the plane of the glass than this, nothing can be seen in it. */
const GRAZING_M = 0.05;
const CORNERS = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((y) => new Vector2(x, y)));

/** As `MirrorOptics.trace`, and then where the camera pictured that point. */
export const TRACE_GLSL = `
  uniform vec3 eye;
  uniform vec4 ground;
  uniform float radius;
  uniform mat4 toPicture;
  vec2 pictured(vec2 onGlass) {
    vec3 start = vec3(onGlass, 0.0);
    vec3 ray = reflect(normalize(start - eye), normalize(vec3(onGlass, radius)));
    float height = dot(ground.xyz, start) + ground.w;
    float length_ = height / max(-dot(ground.xyz, ray), height / ${FAR_M}.0);
    vec4 projected = toPicture * vec4(start + length_ * ray, 1.0);
    return 0.5 + 0.5 * projected.xy / projected.w;
  }`;

/**
 * A convex mirror, whose glass lies in its own x-y plane and faces +z. Its parent's z = 0 is the ground.
 *
 * No one camera sees what a curved mirror shows. So a camera near the image of the eye pictures the scene, and
 * each point of the glass follows its own reflected ray to the ground, and shows what was pictured there. That
 * is exact for the ground and the distance, and out by a centimetre or two for the car's own flank.
 */
export class MirrorOptics extends Object3D {
  readonly camera = new PerspectiveCamera();
  protected readonly optics = {
    eye: { value: new Vector3() },
    ground: { value: new Vector4() },
    radius: { value: 0 },
    toPicture: { value: new Matrix4() },
  };

  constructor(readonly glass: Glass) {
    super();
    this.optics.radius.value = glass.radius;
    this.camera.rotation.y = Math.PI;
    this.add(this.camera);
  }

  /** Turns the glass so that its middle sends the gaze of an eye along `aim`, both in the parent's coordinates. */
  adjust(aim: Vector3, eye: Vector3): void {
    const normal = eye.clone().sub(this.position).normalize().add(aim).normalize();
    // Level with the aim, not the glass, or the horizon would lean in a mirror seen so far from the side.
    const up = UP.clone().projectOnPlane(aim).reflect(normal).projectOnPlane(normal).normalize();
    const right = up.clone().cross(normal);
    this.quaternion.setFromRotationMatrix(this.matrix.makeBasis(right, up, normal));
    this.optics.ground.value.set(right.z, up.z, normal.z, this.position.z);
    this.updateMatrix();
  }

  /** Readies the camera for an eye in the parent's coordinates. False if that is behind the glass. */
  lookFrom(eye: Vector3): boolean {
    const { camera, glass, optics } = this;
    const local = eye.clone().applyMatrix4(this.matrix.clone().invert());
    if (local.z < GRAZING_M) {
      return false;
    }
    optics.eye.value.copy(local);
    const image = local.setLength(1 / (1 / local.length() + 2 / glass.radius));
    camera.position.set(image.x, image.y, -image.z);
    camera.updateMatrix();

    // The near plane is the glass, so that nothing behind it is pictured.
    const toCamera = camera.matrix.clone().invert();
    const corners = CORNERS.map(({ x, y }) => {
      const seen = this.trace(1.06 * x * glass.width, 1.06 * y * glass.height).applyMatrix4(toCamera);
      return seen.multiplyScalar(image.z / Math.max(-seen.z, image.z));
    });
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.max(...ys), Math.min(...ys)];
    camera.projectionMatrix.makePerspective(left, right, top, bottom, image.z, camera.far);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    optics.toPicture.value.multiplyMatrices(camera.projectionMatrix, toCamera);
    return true;
  }

  /** The point that is seen at a place on the glass, both in its own coordinates. */
  trace(x: number, y: number): Vector3 {
    const start = new Vector3(x, y, 0);
    const normal = new Vector3(x, y, this.glass.radius).normalize();
    const ray = start.clone().sub(this.optics.eye.value).normalize().reflect(normal);
    const ground = this.optics.ground.value;
    const height = ground.x * x + ground.y * y + ground.w;
    const fall = -(ground.x * ray.x + ground.y * ray.y + ground.z * ray.z);
    return start.addScaledVector(ray, height / Math.max(fall, height / FAR_M));
  }
}
