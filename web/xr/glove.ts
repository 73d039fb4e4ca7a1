import { Mesh, MeshLambertMaterial, TorusGeometry } from "three";
import { ball, merge, mirrored, rod, roundedBox, steps, tinted } from "../scene/geometry";

/** A closed hand in WebXR's grip space: what it holds runs along z, with the thumb towards -z and the arm towards +y. */
export function glove(side: "left" | "right"): Mesh {
  const fingers = steps(-0.028, 0.028, 3).map((z) =>
    new TorusGeometry(0.023, 0.0095, 6, 10, 1.4 * Math.PI).rotateZ(0.65 * Math.PI).translate(0, 0, z),
  );
  const rightHand = merge([
    tinted(
      0xe8ecf2,
      roundedBox([0.028, 0.085, 0.078], [0.024, 0.03, 0], 0.013),
      rod([0.014, 0.045, -0.03], [-0.014, 0.012, -0.05], 0.014, 0.01),
      ball([0.01, 0.01, 0.01], [-0.014, 0.012, -0.05]),
      ...fingers,
    ),
    tinted(0x2068cc, roundedBox([0.04, 0.03, 0.064], [0.022, 0.08, 0], 0.014)),
  ]);
  // The mirror image in y, turned half round z, is the one in x.
  const hand = side === "right" ? rightHand : mirrored(rightHand).rotateZ(Math.PI);
  return new Mesh(hand, new MeshLambertMaterial({ vertexColors: true }));
}
