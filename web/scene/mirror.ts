import {
  type BufferGeometry,
  ExtrudeGeometry,
  LinearMipmapLinearFilter,
  Mesh,
  MeshPhongMaterial,
  type Scene,
  ShaderMaterial,
  type Shape,
  ShapeGeometry,
  SRGBColorSpace,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { GLASSES, type Glass, type MirrorName, RIM_M } from "./car/mirror-mounts";
import { merge, roundedBox, roundedRectangle, tinted } from "./geometry";
import { keepOutOfMirrors } from "./layers";
import { MirrorOptics, TRACE_GLSL } from "./mirror-optics";
import { GLASS_VERTEX } from "./shader";

const FRAGMENT = `
  ${TRACE_GLSL}
  uniform sampler2D picture;
  varying vec2 onGlass;
  void main() {
    gl_FragColor = vec4(texture2D(picture, pictured(onGlass), -0.5).rgb, 1.0);
  }`;

/** Sizes go up in steps, so that a frame that is growing does not need a new picture for every size. */
const SIZE_STEP = 128;
const MOST_PIXELS = 1536;

/** A mirror in its housing. */
export class Mirror extends MirrorOptics {
  /** The glass alone, 1 across, for showing the same picture on the screen. */
  readonly inset: Mesh;
  readonly face: Mesh;
  private readonly target = screenLikeTarget();

  constructor(name: MirrorName) {
    super(GLASSES[name]);
    const { width, height } = this.glass;
    const uniforms = { ...this.optics, picture: { value: this.target.texture } };
    const material = new ShaderMaterial({ uniforms, vertexShader: GLASS_VERTEX, fragmentShader: FRAGMENT });
    const glass = new ShapeGeometry(outlineOf(this.glass), 5);
    const plastic = new MeshPhongMaterial({ vertexColors: true, shininess: 50, specular: 0x222222 });
    this.face = new Mesh(glass, material);
    this.add(keepOutOfMirrors(this.face), keepOutOfMirrors(new Mesh(housing(name), plastic)));
    this.inset = new Mesh(glass.clone().scale(1 / width, 1 / height, 1), material);
    this.inset.frustumCulled = false;
  }

  /** `pixels` is the least width of the picture. */
  reflect(renderer: WebGLRenderer, scene: Scene, pixels: number): void {
    const width = Math.min(SIZE_STEP * Math.ceil(pixels / SIZE_STEP), MOST_PIXELS);
    this.target.setSize(width, Math.round((width * this.glass.height) / this.glass.width));
    this.camera.updateWorldMatrix(true, false);
    renderer.setRenderTarget(this.target);
    renderer.render(scene, this.camera);
  }
}

/**
 * three.js draws on an ordinary target in linear colour, for which it would compile every shader twice and swap
 * them twice in each frame. It draws on a headset's target as on the screen, so this passes for one.
 */
function screenLikeTarget(): WebGLRenderTarget {
  const target = new WebGLRenderTarget(1, 1, {
    colorSpace: SRGBColorSpace,
    internalFormat: "RGBA8",
    samples: 4,
    resolveDepthBuffer: false,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  });
  return Object.assign(target, { isXRRenderTarget: true });
}

function outlineOf({ width, height }: Glass): Shape {
  return roundedRectangle(width, height, 0.16 * Math.min(width, height));
}

function housing(name: MirrorName): BufferGeometry {
  const { width, height } = GLASSES[name];
  const bevel = { depth: 0.008, bevelSize: RIM_M, bevelThickness: RIM_M, bevelSegments: 2, curveSegments: 3 };
  const rim = new ExtrudeGeometry(outlineOf(GLASSES[name]), bevel).translate(0, 0, -0.0175);
  const depth = name === "inner" ? 0.04 : 0.09;
  const shell = roundedBox(
    [width + RIM_M, height + RIM_M, depth],
    [0, 0, -0.004 - depth / 2],
    0.45 * depth,
    3,
  );
  return merge([tinted(0x1b1d21, rim), tinted(name === "inner" ? 0x1b1d21 : 0xe6e8ea, shell)]);
}
