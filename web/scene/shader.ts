import type { IUniform, Material } from "three";

/** GLSL to add to one of three's own shaders: `head` goes first, and the rest each after the chunk named. */
type Additions = { head?: string } & Record<string, string>;

export interface ShaderPatch {
  /** Materials that have the same patches share a compiled program. */
  name: string;
  uniforms?: Record<string, IUniform>;
  vertex?: Additions;
  fragment?: Additions;
}

/** A material may be patched more than once. */
export function patch<M extends Material>(material: M, { name, uniforms, vertex, fragment }: ShaderPatch): M {
  const earlier = material.onBeforeCompile.bind(material);
  const key = `${material.customProgramCacheKey()} ${name}`;
  material.customProgramCacheKey = () => key;
  material.onBeforeCompile = (shader, renderer) => {
    earlier(shader, renderer);
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = extend(shader.vertexShader, vertex);
    shader.fragmentShader = extend(shader.fragmentShader, fragment);
  };
  return material;
}

function extend(source: string, { head = "", ...afterChunks }: Additions = {}): string {
  let extended = source;
  for (const [chunk, code] of Object.entries(afterChunks)) {
    extended = extended.replace(`#include <${chunk}>`, `$&\n${code}`);
  }
  return `${head}\n${extended}`;
}

/** For a pane that is painted by its texture coordinates alone. */
export const GLASS_VERTEX = `
  varying vec2 onGlass;
  void main() {
    onGlass = uv;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;
