import { CircleGeometry, Mesh, MeshBasicMaterial, MeshLambertMaterial, PlaneGeometry } from "three";
import { drawTexture, fillBox, write } from "../canvas";
import { merge } from "../geometry";
import { Instances } from "../instances";
import { Around, type BodyLines } from "./lines";

/** The two-faced sign on a test car, about the middle of its foot. */
export function roofSigns(most: number): Instances {
  const face = new PlaneGeometry(0.6, 0.17).rotateX(Math.PI / 2 - 0.35).rotateZ(Math.PI / 2);
  const gable = new CircleGeometry(0.1, 3, Math.PI / 2).scale(0.68, 1.06, 1).rotateX(Math.PI / 2);
  // The ends take the plain corner of the picture.
  gable.getAttribute("uv").array.fill(0.02);
  const half = merge([face.translate(0.029, 0, 0.075), gable.translate(0, -0.3, 0.049)]);
  const map = drawTexture(256, 72, (pen) => {
    fillBox(pen, "#ffc83d", 0, 0, 256, 72);
    pen.fillStyle = "#b3170f";
    write(pen, "考 试 车", 128, 39, 54);
  });
  return new Instances(merge([half.clone().rotateZ(Math.PI), half]), new MeshBasicMaterial({ map }), most);
}

/** The own car's, which are near enough to be read. */
export function numberPlates(lines: BodyLines): Mesh {
  const plate = (around: number, height: number, facing_rad: number) =>
    new PlaneGeometry(0.44, 0.13)
      .rotateX(Math.PI / 2)
      .rotateZ(facing_rad)
      .translate(...lines.wall(around, height, 0.028).toArray());
  const map = drawTexture(256, 76, (pen) => {
    fillBox(pen, "#15171a", 0, 0, 256, 76);
    fillBox(pen, "#e8b420", 4, 4, 248, 68);
    pen.fillStyle = "#15171a";
    write(pen, "路K·0203学", 128, 40, 50, 232);
  });
  const plates = merge([plate(Around.nose, 0.48, Math.PI / 2), plate(Around.tail, 0.72, -Math.PI / 2)]);
  return new Mesh(plates, new MeshLambertMaterial({ map }));
}

/** The dark under something 1 by 1, which the sun's shadow alone does not give. */
export function groundShades(most: number): Instances {
  const map = drawTexture(128, 64, (pen) => {
    pen.shadowColor = "black";
    pen.shadowBlur = 9;
    pen.shadowOffsetX = 200;
    pen.fillRect(12 - 200, 12, 104, 40);
  });
  const material = new MeshBasicMaterial({ map, transparent: true, opacity: 0.6, depthWrite: false });
  return new Instances(new PlaneGeometry(1.18, 1.5).translate(0, 0, 0.025), material, most);
}
