import { Matrix4, Vector3 } from "three";
import { expect, test } from "vitest";
import { BodyLines } from "../scene/car/lines";
import { GLASSES, type Glass, MIRROR_NAMES, type MirrorName } from "../scene/car/mirror-mounts";
import { useClassroom } from "./support/classroom";
import { type Part, pixelsOf } from "./support/graphics";

const { visit } = useClassroom();

/** Ground points in the car's coordinates, each well off the middle of its mirror, and the size of their marks. */
const MARKS: Record<MirrorName, { at: [number, number]; scale: number }> = {
  left: { at: [-3.2, 2.5], scale: 1 },
  right: { at: [-1, -1.75], scale: 0.7 },
  inner: { at: [-26, 3], scale: 11 },
};
const FRAMES: Record<MirrorName, Part> = {
  left: { x: 0, y: 0, width: 300, height: 202 },
  right: { x: 340, y: 0, width: 300, height: 202 },
  inner: { x: 90, y: 220, width: 460, height: 132 },
};

/** By Fermat's principle, and not by following rays as the page does: light takes the shortest way. */
function reflectionPoint(eye: Vector3, seen: Vector3, pose: Matrix4, { radius }: Glass): [number, number] {
  const way = (x: number, y: number) => {
    const onSphere = new Vector3(x, y, Math.sqrt(radius ** 2 - x ** 2 - y ** 2) - radius).applyMatrix4(pose);
    return eye.distanceTo(onSphere) + onSphere.distanceTo(seen);
  };
  const millimetres = Array.from({ length: 301 }, (_, index) => (index - 150) / 1000);
  let best = { x: 0, y: 0, length: Number.POSITIVE_INFINITY };
  for (const x of millimetres) {
    for (const y of millimetres) {
      const length = way(x, y);
      best = length < best.length ? { x, y, length } : best;
    }
  }
  return [best.x, best.y];
}

/** In metres on the glass, from its middle. */
function middleOfMark(pixels: number[][], { width, height }: Part, glass: Glass): [number, number] {
  const marked = pixels.flatMap(([red, green, blue], index) =>
    red > 1.7 * Math.max(green, blue, 70) ? index : [],
  );
  expect(marked.length).toBeGreaterThan(8);
  const mean = (of: (index: number) => number) =>
    marked.reduce((sum, index) => sum + of(index) + 0.5, 0) / marked.length;
  return [
    (mean((index) => index % width) / width - 0.5) * glass.width,
    (0.5 - mean((index) => Math.floor(index / width)) / height) * glass.height,
  ];
}

test("a seat that is set is remembered, and from it each mirror shows a ground point where geometry puts it", async () => {
  const learner = await visit();
  const { page } = learner;
  await learner.join("Mei");
  await learner.press("Escape");
  await learner.click("Seat");
  await page.getByRole("slider", { name: "Back – Forward" }).fill("8");
  await learner.click("Lower");
  await learner.click("Tilted down");
  await learner.click("Done");
  await page.reload();
  await learner.seated();

  const { shape, poses } = await page.evaluate(
    ({ marks, frames }) => {
      const { display } = lukao;
      // Far from all paint, and with the car's coordinates for the site's.
      const frame = display.liveFrame();
      const { shape } = lukao.core.content.cars.C2;
      const position = [shape.length_m / 2 - shape.rear_overhang_m, 0, 0];
      display.feed = () => ({
        ...frame,
        own: { ...frame.own, position, attitude: [0, 0, 0, 1] },
        others: [],
      });
      document.getElementById("app").hidden = true;
      display.draw(2);
      const poses = {};
      for (const [name, mirror] of display.stage.ownCar.mirrors) {
        const { x, y, width, height } = frames[name];
        const style = `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
        document.body.insertAdjacentHTML("afterbegin", `<div id="${name}-mirror" style="${style}"></div>`);
        // A flat patch that is shaped like the glass. A shader material with no shaders is pure red.
        const mark = new mirror.face.constructor(
          mirror.face.geometry,
          new mirror.face.material.constructor(),
        );
        mark.position.set(...marks[name].at, 0.002);
        mark.scale.setScalar(marks[name].scale);
        display.layers.add(mark);
        poses[name] = mirror.matrixWorld.toArray();
      }
      return { shape, poses };
    },
    { marks: MARKS, frames: FRAMES },
  );
  const pictures = await pixelsOf(page, ...MIRROR_NAMES.map((name) => FRAMES[name]));

  const eye = new BodyLines(shape).eye.add(new Vector3(0.08, 0, -0.01));
  MIRROR_NAMES.forEach((name, index) => {
    const pose = new Matrix4().fromArray(poses[name]);
    const expected = reflectionPoint(eye, new Vector3(...MARKS[name].at, 0), pose, GLASSES[name]);
    const found = middleOfMark(pictures[index], FRAMES[name], GLASSES[name]);
    expect(Math.hypot(...expected), name).toBeGreaterThan(0.025);
    expect(Math.hypot(found[0] - expected[0], found[1] - expected[1]), name).toBeLessThan(0.003);
  });

  // In the far mirror, at the size that a tap gives it on a 640 by 360 screen, 10 cm more or less must show.
  const besideRearWheel = (gap_m: number) => {
    const ground = new Vector3(0, -shape.width_m / 2 - gap_m, 0);
    const [x] = reflectionPoint(eye, ground, new Matrix4().fromArray(poses.right), GLASSES.right);
    return (x / GLASSES.right.width) * FRAMES.right.width;
  };
  const gap_px = Math.abs(besideRearWheel(0.3) - besideRearWheel(0));
  expect(gap_px).toBeGreaterThan(50);
});
