import { pairs } from "../../core/points";
import { areaPath } from "../../screens/svg";
import type { Course, Placed, Point, YardItem } from "../model/draft";
import type { Path } from "../model/paths";
import type { ItemSketch, YardRoadSketch } from "../model/sketch";
import { between, boxOf, minus, plus, turned } from "../model/vectors";
import { moveYard, yardMiddle, yardPoints } from "../model/yard-edits";
import { said, words } from "../words";
import { bendGrip, type LayerProps, Pin, PointHandles, placeGrip, placing, selectedClass } from "./handles";

export function YardLayer({ editing }: LayerProps) {
  const { course: courses = [], apron: aprons = [] } = editing.site.value;
  const sketch = editing.checks.yard.value;
  const roads = sketch.courses.flatMap((course, index) =>
    course.roads.map((road) => ({ road, list: listOf(road, index) })),
  );
  return (
    <g class="yard layer" data-steps="yard">
      {aprons.map((apron, index) => {
        const path = ["site", "apron", index];
        const { length_m, width_m } = apron;
        return (
          <g key={path.join()} class={selectedClass(editing, path)} onPointerDown={placeGrip(editing, path)}>
            <rect
              class="paving"
              transform={placing(apron)}
              x={-length_m / 2}
              y={-width_m / 2}
              width={length_m}
              height={width_m}
            />
          </g>
        );
      })}
      {roads.map(({ road, list }) => (
        <path
          key={list.join()}
          class={`grip paving ${road.key}`}
          d={areaPath(road.paving)}
          onPointerDown={bendGrip(editing, list, endsOf(road))}
        />
      ))}
      <path class="paint" d={areaPath(sketch.paint)} />
      {courses.map((course, index) => (
        <CourseShapes key={course.id} editing={editing} course={course} index={index} />
      ))}
      <g class="handles">
        {roads.map(({ list }) => (
          <PointHandles key={list.join()} editing={editing} list={list} />
        ))}
        {courses.length > 0 && <YardHandle editing={editing} />}
      </g>
    </g>
  );
}

function listOf({ item, key }: YardRoadSketch, course: number): Path {
  return item === null ? ["site", "course", course, key] : ["site", "course", course, "item", item, key];
}

function endsOf({ centre }: YardRoadSketch): [Point, Point] {
  const points = pairs(centre);
  return [points[0] ?? [0, 0], points[points.length - 1] ?? [0, 0]];
}

function CourseShapes({ editing, course, index }: LayerProps & { course: Course; index: number }) {
  const start = ["site", "course", index, "start"];
  const sketches = editing.checks.yard.value.courses[index]?.items ?? [];
  return (
    <>
      {course.item.map((item, order) => {
        const sketch = sketches.find(({ kind }) => kind === item.kind);
        const path = ["site", "course", index, "item", order];
        return sketch && <ItemShape key={item.kind} {...{ editing, item, sketch, path, order }} />;
      })}
      <g class={selectedClass(editing, start)} onPointerDown={placeGrip(editing, start)}>
        <path class="car" transform={placing(course.start)} d="M-1-.9h3.600l1 .9l-1 .9H-1z" />
        <Pin at={course.start.at} class="caption">
          <text y="24">{words().yard.start}</text>
        </Pin>
      </g>
    </>
  );
}

function ItemShape(props: LayerProps & { item: YardItem; sketch: ItemSketch; path: Path; order: number }) {
  const { editing, item, sketch, path, order } = props;
  const [x, y] = between(...boxOf(pairs(sketch.extent)), 0.5);
  const middle = plus(item.at, turned([x, item.mirrored ? -y : y], item.yaw_deg ?? 0));
  const arrow = (end: Placed, from_m: number) => (
    <path class="arrow" transform={placing(end)} d={`M${from_m}-1l1.400 1l-1.400 1`} />
  );
  return (
    <g class={selectedClass(editing, path)} data-item={item.kind} onPointerDown={placeGrip(editing, path)}>
      <g transform={placing(item, item.mirrored)}>
        <path class="paving item" d={areaPath(sketch.paving)} />
        <path class="paint item" d={areaPath(sketch.paint)} />
        {arrow(sketch.entry, 0.6)}
        {arrow(sketch.exit, -2)}
      </g>
      <Pin at={middle} class="caption">
        <circle r="9" />
        <text class="number">{order + 1}</text>
        <text y="-34">{said(editing.kit.titles[item.kind])}</text>
      </Pin>
    </g>
  );
}

/** Above the yard, to drag all of it. */
function YardHandle({ editing }: LayerProps) {
  const site = editing.site.value;
  const [middle] = yardMiddle(site);
  const [, [, top]] = boxOf(yardPoints(site));
  const drag = (press: PointerEvent) => {
    const offset = minus(yardMiddle(site), editing.camera.under(press));
    editing.camera.follow(press, (move) => {
      const wanted = plus(editing.camera.under(move), offset);
      editing.change((draft) => moveYard(draft.site, minus(wanted, yardMiddle(draft.site))), press);
    });
  };
  return (
    <Pin at={[middle, top + 8]} class="grip knob whole-yard" press={drag}>
      <g transform="translate(0 -30)">
        <circle r="12" />
        <path d="M-7 0H7M0-7V7M-5-2l-2 2l2 2M5-2l2 2l-2 2M-2-5l2-2l2 2M-2 5l2 2l2-2" />
        <text class="caption" y="-22">
          {words().yard.whole}
        </text>
      </g>
    </Pin>
  );
}
