import { type BufferGeometry, Vector3 } from "three";
import type { Prop, PropKind } from "../../core/types";
import { box, merge, pole, rod, steps, tinted } from "../geometry";
import { frameOf } from "./placing";
import { signalHousing } from "./signal-heads";

const STEEL = 0xa4abb3;
const LAMP_ARM_M = 1.8;

const MODELS: Partial<Record<PropKind, (prop: Prop) => BufferGeometry>> = {
  sign: post,
  "road-sign": post,
  pole: stripedPole,
  lamp: lampPost,
  shelter,
  signal: signalHousing,
  "walk-signal": signalHousing,
};

/** All that stands by the road and has only plain colours. */
export function furnitureGeometry(props: Prop[]): BufferGeometry {
  const models = new Map<string, BufferGeometry | undefined>();
  return merge(
    props.flatMap((prop) => {
      const key = [prop.kind, prop.size_m, prop.arm_m].join();
      const model = models.get(key) ?? MODELS[prop.kind]?.(prop);
      models.set(key, model);
      return model?.clone().applyMatrix4(frameOf(prop)) ?? [];
    }),
  );
}

export function lanternOf(lamp: Prop): Vector3 {
  return new Vector3(LAMP_ARM_M + 0.3, 0, lamp.size_m[2] - 0.1).applyMatrix4(frameOf(lamp));
}

function post({ size_m: [depth, , height] }: Prop): BufferGeometry {
  return tinted(STEEL, pole([0, 0, -0.2], [0, 0, height - 0.1], Math.min(depth / 2, 0.06)));
}

function stripedPole({ size_m: [depth, , height] }: Prop): BufferGeometry {
  const bands = Math.max(1, Math.round(height / 0.25));
  const band = (z: number, index: number) =>
    tinted(index % 2 === 0 ? 0xd8261c : 0xffffff, rod([0, 0, z], [0, 0, z + height / bands], depth / 2));
  return merge(steps(0, height, bands).slice(0, -1).map(band));
}

function lampPost({ size_m: [depth, , height] }: Prop): BufferGeometry {
  return merge([
    tinted(0x2f5f9e, pole([0, 0, -0.2], [0, 0, 1.2], depth / 2)),
    tinted(
      0xdfe3e6,
      pole([0, 0, 1.1], [0, 0, height - 0.5], depth * 0.42, depth / 5),
      pole([0, 0, height - 0.55], [LAMP_ARM_M, 0, height], 0.045, 0.035, 4),
      box([0.8, 0.28, 0.1], [LAMP_ARM_M + 0.3, 0, height]),
    ),
  ]);
}

function shelter({ size_m: [depth, width, height] }: Prop): BufferGeometry {
  const back = -depth / 2 + 0.05;
  const bay = (width - 0.2) / 3;
  const posters = [0xe8b04a, 0xdfeaf2, 0x5aa7c9].map((colour, index) =>
    tinted(colour, box([0.08, bay - 0.25, height - 1.1], [back, (index - 1) * bay, height / 2 + 0.15])),
  );
  return merge([
    tinted(
      0x4b545e,
      ...steps(-1.5 * bay, 1.5 * bay, 3).map((y) =>
        box([0.1, 0.1, height + 0.2], [back, y, height / 2 - 0.1]),
      ),
      box([0.04, width - 0.2, height - 0.95], [back, 0, height / 2 + 0.15]),
    ),
    tinted(0x1f8a70, box([depth + 0.3, width + 0.3, 0.16], [0.1, 0, height])),
    tinted(0xb5834f, box([0.38, 2 * bay, 0.06], [back + 0.3, 0, 0.48])),
    ...posters,
  ]);
}
