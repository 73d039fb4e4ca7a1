import { type BufferGeometry, LatheGeometry, Vector2 } from "three";
import { wheelGeometry } from "../car/wheel";
import { ball, bothSides, box, merge, mirrored, pole } from "../geometry";
import { hinged, LENSES, mounted, part, THIGH_M, TRIM } from "./parts";

const SKIN = 0xdcae8c;
const HAIR = 0x1c1715;
/** Figures gives each their own. */
const CLOTH = 0xffffff;
const HIP_M = 0.9;
/** Half the width of a coat, at heights above the hips. */
const COAT = [
  [0.175, -0.06],
  [0.168, 0.08],
  [0.155, 0.2],
  [0.185, 0.4],
  [0.19, 0.49],
  [0.13, 0.545],
  [0.055, 0.57],
] as const;

export const E_BIKE_WHEEL_M = 0.24;
/** A pedestrian's limbs swing once in two paces: as often as a wheel of this radius would turn. */
export const STRIDE_RADIUS_M = 0.23;

/** About the ground between their feet, facing +x. */
export function pedestrianModel(): BufferGeometry {
  const knee = HIP_M - THIGH_M;
  const limbs = [1, -1].flatMap((side) => {
    const [hip, shoulder] = [0.085 * side, 0.2 * side];
    const thigh = part("trousers", CLOTH, pole([0, hip, HIP_M], [0.01, hip, knee - 0.03], 0.092, 0.064));
    const shin = merge([
      part("trousers", CLOTH, pole([0.01, hip, knee + 0.03], [-0.01, hip, 0.07], 0.066, 0.048)),
      part("matt", 0xe4e2dc, ball([0.135, 0.052, 0.052], [0.045, hip, 0.045], 6)),
    ]);
    const arm = merge([
      part(
        "paint",
        CLOTH,
        ball([0.062, 0.058, 0.06], [0, 0.94 * shoulder, 1.365], 6),
        pole([0, 0.96 * shoulder, 1.37], [-0.02, 1.15 * shoulder, 1.1], 0.056, 0.046),
        pole([-0.025, 1.15 * shoulder, 1.12], [0.06, 1.15 * shoulder, 0.88], 0.046, 0.035),
      ),
      part("matt", SKIN, ball([0.038, 0.026, 0.06], [0.075, 1.15 * shoulder, 0.84], 5)),
    ]);
    return [
      hinged(thigh, side > 0 ? "swing" : "counter-swing", [0, hip, HIP_M]),
      hinged(shin, side > 0 ? "shin" : "counter-shin", [0, hip, HIP_M]),
      hinged(arm, side > 0 ? "counter-swing" : "swing", [0, shoulder, 1.37]),
    ];
  });
  const hair = part("matt", HAIR, ball([0.104, 0.092, 0.098], [-0.008, 0, 0.735]));
  const bag = part("trousers", CLOTH, ball([0.085, 0.135, 0.19], [-0.14, 0, 0.3], 6));
  return merge([merge([trunkAndHead(), hair, bag]).translate(0, 0, HIP_M - 0.02), ...limbs]);
}

/** A scooter and its rider, about the ground under its middle. */
export function eBikeModel(): BufferGeometry {
  const wheel = wheelGeometry({ wheel_radius_m: E_BIKE_WHEEL_M, tyre_width_m: 0.09 }, 0.35);
  const indicator = merge([
    box([0.05, 0.06, 0.05], [0.6, 0.2, 0.86]),
    box([0.04, 0.06, 0.05], [-0.84, 0.14, 0.62]),
  ]);
  const leg = merge([
    pole([-0.28, 0.1, 0.82], [0.16, 0.16, 0.78], 0.09, 0.068),
    pole([0.13, 0.16, 0.83], [0.14, 0.13, 0.36], 0.068, 0.05),
  ]);
  const arm = merge([
    pole([-0.19, 0.18, 1.28], [0.06, 0.26, 1.1], 0.058, 0.047),
    pole([0.04, 0.26, 1.105], [0.37, 0.27, 1.06], 0.047, 0.036),
  ]);
  const helmet = merge([
    part("matt", 0xf2c230, ball([0.125, 0.112, 0.11], [-0.005, 0, 0.75])),
    part("matt", TRIM, box([0.08, 0.14, 0.012], [0.125, 0, 0.745])),
  ]);
  return merge([
    mounted(wheel, "roll", [0.64, 0, E_BIKE_WHEEL_M]),
    mounted(wheel, "roll", [-0.62, 0, E_BIKE_WHEEL_M]),
    part(
      "matt",
      0xdfe3e8,
      ball([0.45, 0.18, 0.19], [-0.42, 0, 0.52]),
      ball([0.13, 0.22, 0.36], [0.5, 0, 0.66]),
      ball([0.24, 0.08, 0.1], [0.66, 0, 0.44], 6),
    ),
    part(
      "matt",
      TRIM,
      box([0.62, 0.34, 0.07], [0.12, 0, 0.28]),
      ball([0.36, 0.15, 0.07], [-0.38, 0, 0.71], 6),
      ball([0.17, 0.2, 0.15], [-0.74, 0, 0.88], 6),
      pole([0.42, -0.33, 1.05], [0.42, 0.33, 1.05], 0.025),
      bothSides(
        merge([box([0.22, 0.09, 0.07], [0.19, 0.13, 0.35]), box([0.02, 0.1, 0.06], [0.45, 0.3, 1.2])]),
      ),
    ),
    part("head", LENSES.head, ball([0.06, 0.11, 0.06], [0.6, 0, 0.8], 6)),
    part("tail", LENSES.tail, box([0.05, 0.18, 0.08], [-0.86, 0, 0.6])),
    part("left", LENSES.indicator, indicator.clone()),
    part("right", LENSES.indicator, mirrored(indicator)),
    part("trousers", CLOTH, bothSides(leg)),
    part("paint", CLOTH, bothSides(arm)),
    part("matt", SKIN, bothSides(ball([0.05, 0.04, 0.035], [0.41, 0.27, 1.06], 4))),
    merge([trunkAndHead(), helmet]).rotateY(0.18).translate(-0.28, 0, 0.79),
  ]);
}

/** From the hips up, with a face that shows which way they are looking. */
function trunkAndHead(): BufferGeometry {
  const profile = COAT.map(([radius, height]) => new Vector2(radius, height));
  const coat = new LatheGeometry(profile, 8).rotateX(Math.PI / 2).scale(0.66, 1, 1);
  return merge([
    part("paint", CLOTH, coat),
    part(
      "matt",
      SKIN,
      pole([0, 0, 0.54], [0.01, 0, 0.64], 0.046),
      ball([0.092, 0.08, 0.112], [0.018, 0, 0.695]),
      pole([0.1, 0, 0.675], [0.1, 0, 0.72], 0.02, 0.002, 3),
    ),
    part("matt", HAIR, bothSides(box([0.01, 0.022, 0.012], [0.098, 0.034, 0.712]))),
  ]);
}
