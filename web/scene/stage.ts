import {
  Frustum,
  Matrix4,
  type Object3D,
  OrthographicCamera,
  type PerspectiveCamera,
  Vector2,
  Vector3,
  type WebGLInfo,
  WebGLRenderer,
} from "three";
import type { Aerial } from "../core/aerial";
import type { Conditions, Content } from "../core/types";
import { MIRROR_NAMES, type MirrorName } from "./car/mirror-mounts";
import type { Picture } from "./frame";
import type { OwnCar } from "./own-car";
import type { Quality } from "./quality";
import { Viewpoint } from "./viewpoint";
import { World } from "./world";

/** A mirror's camera sees a little more than its glass shows. */
const INSET_OVERSAMPLING = 1.2;

const MIRROR_TURNS: MirrorName[][] = [["left", "right"], ["inner"]];

/** Where a picture is seen from: the screen's viewpoint, or a headset. */
export interface Onlooker {
  readonly camera: PerspectiveCamera;
  /** Moves the camera, and returns the driver's eye in the car's coordinates. */
  follow(picture: Picture, car: OwnCar, elapsed_s: number): Vector3;
}

/** Returns null where the browser has no WebGL 2. */
export function openGraphics(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  return canvas.getContext("webgl2", { antialias: true, alpha: false, powerPreference: "high-performance" });
}

/** Draws the world: first in each mirror that can be seen, and then directly. */
export class Stage {
  readonly renderer: WebGLRenderer;
  readonly world: World;
  /** While set, it takes the place of the screen's viewpoint. */
  headset: Onlooker | undefined;
  /** Of the latest picture. */
  ownCar: OwnCar | undefined;
  private readonly viewpoint = new Viewpoint();
  private readonly flatCamera = new OrthographicCamera(-0.5, 0.5, 0.5, -0.5, -1, 1);
  private pictures = 0;
  private preparedFor: Quality | undefined;

  constructor(
    context: WebGL2RenderingContext,
    content: Content,
    conditions: Conditions,
    aerial: Aerial | undefined,
    layers: Object3D,
  ) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context });
    this.renderer.info.autoReset = false;
    this.world = new World(content, conditions, aerial, layers);
    // three.js uploads geometry and textures again by itself, but not what was drawn on the graphics card.
    context.canvas.addEventListener("webglcontextrestored", () => {
      this.preparedFor = undefined;
    });
  }

  /** Of the latest picture, with its mirrors and shadows. */
  get cost(): Pick<WebGLInfo["render"], "calls" | "triangles"> {
    const { calls, triangles } = this.renderer.info.render;
    return { calls, triangles };
  }

  /** The empty site, from the air. */
  drawSite(conditions: Conditions, quality: Quality, elapsed_s: number): void {
    const { world, viewpoint } = this;
    const { center, radius } = world.showpiece;
    this.begin(conditions, quality, elapsed_s);
    this.ownCar = undefined;
    // The flight is no place for a headset, which keeps the view that it had.
    const camera = this.headset?.camera ?? viewpoint.camera;
    viewpoint.circle(center, Math.min(radius, world.visibility_m / 2), elapsed_s);
    world.arrangeEmpty(viewpoint.camera.position, quality, elapsed_s);
    world.updateMatrixWorld();
    this.drawDirect(camera);
  }

  draw(picture: Picture, quality: Quality, elapsed_s: number): void {
    const { world } = this;
    const onlooker = this.headset ?? this.viewpoint;
    this.begin(picture.conditions, quality, elapsed_s);
    const car = world.showOwnCar(picture, elapsed_s);
    this.ownCar = car;
    const eye = onlooker.follow(picture, car, elapsed_s);
    world.arrange(picture, car, onlooker.camera.getWorldPosition(new Vector3()), quality, elapsed_s);
    world.updateMatrixWorld();

    world.fill("mirrors", picture, car, quality);
    const due = this.mirrorsDue(quality, elapsed_s);
    this.drawMirrors(picture, car, due, eye.applyMatrix4(car.matrix), quality);
    world.fill("direct", picture, car, quality);
    this.drawDirect(onlooker.camera);
    this.drawInsets(car, picture.insets);
  }

  private begin(conditions: Conditions, quality: Quality, elapsed_s: number): void {
    const { renderer, world } = this;
    if (!renderer.xr.isPresenting) {
      const { clientWidth: width, clientHeight: height } = renderer.domElement;
      const ratio = Math.min(devicePixelRatio, quality.mostPixelRatio);
      const size = renderer.getSize(new Vector2());
      if (size.x !== width || size.y !== height || renderer.getPixelRatio() !== ratio) {
        renderer.setDrawingBufferSize(width, height, ratio);
      }
      this.viewpoint.camera.aspect = width / height;
    }
    if (world.begin(conditions, elapsed_s) || quality !== this.preparedFor) {
      this.preparedFor = quality;
      renderer.shadowMap.enabled = true;
      renderer.shadowMap.autoUpdate = false;
      // The mirrors use the shadows of the picture before, and there are none yet.
      renderer.shadowMap.needsUpdate = true;
      world.prepare(renderer, quality);
    }
    renderer.info.reset();
  }

  /** In a headset a mirror must follow the head at once. */
  private mirrorsDue({ mirrorHz }: Quality, elapsed_s: number): readonly MirrorName[] {
    const inTurn = !this.headset && elapsed_s > 0 && 2 * elapsed_s * mirrorHz < 1;
    return (inTurn && MIRROR_TURNS[this.pictures++ % 2]) || MIRROR_NAMES;
  }

  private drawMirrors(
    { insets }: Picture,
    car: OwnCar,
    due: readonly MirrorName[],
    eye: Vector3,
    quality: Quality,
  ): void {
    const { renderer } = this;
    const { camera } = this.headset ?? this.viewpoint;
    const view = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    const screen = renderer.getRenderTarget();
    const inHeadset = renderer.xr.enabled;
    const fromSeat = inHeadset || this.viewpoint.inCabin;
    renderer.xr.enabled = false;
    for (const [name, mirror] of car.mirrors) {
      const inset = insets.get(name);
      // A headset's camera is only its left eye's, so there a mirror is never left out.
      const seen = inset || inHeadset || (fromSeat && view.intersectsObject(mirror.face));
      mirror.camera.far = quality.mirrors.depth_m;
      if (
        seen &&
        due.includes(name) &&
        mirror.parent &&
        mirror.lookFrom(mirror.parent.worldToLocal(eye.clone()))
      ) {
        const insetPixels = INSET_OVERSAMPLING * (inset?.width ?? 0) * renderer.getPixelRatio();
        mirror.reflect(
          renderer,
          this.world,
          Math.max(quality.mirrorPixels * Math.sqrt(camera.zoom), insetPixels),
        );
      }
    }
    renderer.xr.enabled = inHeadset;
    renderer.setRenderTarget(screen);
  }

  private drawDirect(camera: PerspectiveCamera): void {
    this.renderer.shadowMap.needsUpdate = true;
    this.renderer.render(this.world, camera);
  }

  private drawInsets(car: OwnCar, insets: Picture["insets"]): void {
    const { renderer } = this;
    if (insets.size === 0) {
      return;
    }
    const size = renderer.getSize(new Vector2());
    renderer.autoClear = false;
    renderer.clearDepth();
    for (const [name, mirror] of car.mirrors) {
      const place = insets.get(name);
      if (place) {
        renderer.setViewport(place.left, size.y - place.bottom, place.width, place.height);
        renderer.render(mirror.inset, this.flatCamera);
      }
    }
    renderer.setViewport(0, 0, size.x, size.y);
    renderer.autoClear = true;
  }
}
