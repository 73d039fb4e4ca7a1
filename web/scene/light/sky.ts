import {
  BackSide,
  Color,
  CubeCamera,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  Mesh,
  Scene,
  ShaderMaterial,
  SphereGeometry,
  SRGBColorSpace,
  type Vector3,
  WebGLCubeRenderTarget,
  type WebGLRenderer,
} from "three";
import { UP } from "../geometry";
import type { Quality } from "../quality";
import { type Climate, TO_SUN } from "./climate";
import { SKY_FRAGMENT, SKY_VERTEX } from "./sky-shader";

const SHADOW_REACH_M = 55;
/** In clearer air than this, the sun and the distant hills show. */
const CLEAR_AIR_M = 1000;
const SHADOW_ACROSS = UP.clone().cross(TO_SUN).normalize();
const SHADOW_AXES = [SHADOW_ACROSS, TO_SUN.clone().cross(SHADOW_ACROSS)];

/** The sky, the haze, and a sun whose shadows follow the driver. */
export class Sky extends Group {
  readonly dome = new WebGLCubeRenderTarget(1, { colorSpace: SRGBColorSpace });
  private readonly sun = new DirectionalLight();
  private readonly fill = new HemisphereLight();
  private readonly haze = new Fog(0, 0, 1);

  constructor(scene: Scene) {
    super();
    this.fill.position.copy(UP);
    this.fill.groundColor.set(0xa8a090);
    const { shadow } = this.sun;
    shadow.radius = 2;
    shadow.normalBias = 0.05;
    shadow.camera.up.copy(UP);
    shadow.camera.left = shadow.camera.bottom = -SHADOW_REACH_M;
    shadow.camera.right = shadow.camera.top = SHADOW_REACH_M;
    shadow.camera.far = 200;
    this.add(this.fill, this.sun, this.sun.target);
    scene.background = this.dome.texture;
    scene.fog = this.haze;
  }

  /** The sky is worked out once, not in every frame and mirror. */
  paint(renderer: WebGLRenderer, climate: Climate, { shadowTexels, skyTexels }: Quality): void {
    const { night, wet, haze, zenith, cloud, visibility_m } = climate;
    this.light(climate, shadowTexels);
    const uniforms = {
      toSun: { value: TO_SUN },
      haze: { value: new Color(haze) },
      zenith: { value: new Color(zenith) },
      cloudColour: { value: new Color(night || wet ? haze : 0xffffff).multiplyScalar(wet ? 0.8 : 1) },
      hills: { value: new Color(night ? 0x04060b : 0x4a7484) },
      cloud: { value: cloud },
      clarity: { value: Number(visibility_m > CLEAR_AIR_M) },
      night: { value: Number(night) },
    };
    const shaders = { vertexShader: SKY_VERTEX, fragmentShader: SKY_FRAGMENT };
    const dome = new Mesh(
      new SphereGeometry(10),
      new ShaderMaterial({ uniforms, ...shaders, side: BackSide }),
    );
    this.dome.setSize(skyTexels, skyTexels);
    new CubeCamera(1, 20, this.dome).update(renderer, new Scene().add(dome));
    dome.geometry.dispose();
    dome.material.dispose();
  }

  /** Moves in whole texels of the shadow map, or shadows' edges would crawl. */
  follow(focus: Vector3): void {
    const texel = (2 * SHADOW_REACH_M) / this.sun.shadow.mapSize.x;
    const centre = this.sun.target.position.copy(focus);
    for (const axis of SHADOW_AXES) {
      centre.addScaledVector(axis, -(focus.dot(axis) % texel));
    }
    this.sun.position.copy(centre).addScaledVector(TO_SUN, 100);
  }

  private light(
    { night, direct, diffuse, shadows, haze, visibility_m }: Climate,
    shadowTexels: number,
  ): void {
    const { sun, fill } = this;
    sun.color.set(night ? 0xb9ccff : 0xffedd0);
    sun.intensity = direct;
    fill.color.set(night ? 0xa9bcf0 : 0xd6e4fa);
    fill.intensity = diffuse;
    this.haze.color.set(haze);
    this.haze.far = visibility_m;
    sun.castShadow = shadows && shadowTexels > 0;
    if (sun.castShadow) {
      sun.shadow.mapSize.setScalar(shadowTexels);
      sun.shadow.map?.setSize(shadowTexels, shadowTexels);
    }
  }
}
