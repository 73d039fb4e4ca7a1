import { Matrix3, type MeshLambertMaterial, SRGBColorSpace, Texture } from "three";
import type { Aerial } from "../../core/aerial";
import { patch, type ShaderPatch } from "../shader";

const VERTEX = {
  head: "uniform mat3 toAerial; varying vec2 inAerial;",
  begin_vertex: "inAerial = (toAerial * vec3(position.xy, 1.0)).xy;",
};

// The grass's own grain stays, since a photograph is a blur from the driver's seat.
const FRAGMENT = {
  head: "uniform sampler2D aerial; varying vec2 inAerial;",
  color_fragment: `
    vec2 inside = smoothstep(0.0, 0.01, min(inAerial, 1.0 - inAerial));
    vec3 photographed = texture2D(aerial, inAerial).rgb * texture2D(map, vMapUv).rgb * 1.3;
    diffuseColor.rgb = mix(diffuseColor.rgb, photographed, inside.x * inside.y);`,
};

/** Lays an aerial image over the materials that are given to it. They must have a map. */
export class Drape {
  private readonly shader: ShaderPatch;

  constructor({ image, centre: [x, y], size_m: [width, height], yaw }: Aerial) {
    const texture = new Texture(image);
    texture.colorSpace = SRGBColorSpace;
    texture.anisotropy = 8;
    texture.needsUpdate = true;
    const toAerial = new Matrix3()
      .makeTranslation(0.5, 0.5)
      .multiply(new Matrix3().makeScale(1 / width, 1 / height))
      .multiply(new Matrix3().makeRotation(-yaw))
      .multiply(new Matrix3().makeTranslation(-x, -y));
    const uniforms = { aerial: { value: texture }, toAerial: { value: toAerial } };
    this.shader = { name: "draped", uniforms, vertex: VERTEX, fragment: FRAGMENT };
  }

  layOver(material: MeshLambertMaterial): void {
    patch(material, this.shader);
  }
}
