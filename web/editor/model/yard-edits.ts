import type { YardItemKind } from "../../core/types";
import type { Course, Placed, Point, Row, Site } from "./draft";
import { freeId } from "./paths";
import { between, boxOf, minus, plus, rounded, turned, wrapped } from "./vectors";

/** A copy that can be changed without changing the original. */
export const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Roads that were written corner by corner fit only where their items stand. From now on they bend by themselves. */
export function freeRoads(course: Course): void {
  for (const item of course.item.filter(({ through }) => !through)) {
    item.through = [];
    delete item.via;
  }
  if (course.way_back) {
    course.back_through = [];
    delete course.way_back;
  }
}

export function addItem(course: Course, kind: YardItemKind, at: Point): void {
  freeRoads(course);
  course.item.push({ kind, at: rounded(at), yaw_deg: 0, through: [] });
}

export function reorderItem(course: Course, from: number, to: number): void {
  freeRoads(course);
  course.item.splice(to, 0, ...course.item.splice(from, 1));
  for (const item of course.item) {
    item.through = [];
  }
}

/** Only a course for both classes has a road past its hill, and only if an item follows. */
export function forgetUnusedBypass(course: Course): void {
  course.item.forEach((item, index) => {
    if (course.class !== "C1+C2" || index === course.item.length - 1) {
      delete item.bypass_through;
    }
  });
}

/** Another copy of the starting yard, with its middle at a point. */
export function addCourse(site: Site, starter: Site, at: Point): void {
  const added = copyOf(starter);
  moveYard(added, minus(at, yardMiddle(added)));
  for (const course of added.course ?? []) {
    site.course = [...(site.course ?? []), { ...course, id: freeId("", site.course) }];
  }
  site.apron = [...(site.apron ?? []), ...(added.apron ?? [])];
}

/** Aprons and parking places go with the last course. */
export function removeCourse(site: Site, index: number): void {
  site.course?.splice(index, 1);
  if (site.course?.length === 0) {
    delete site.apron;
    delete site.parking;
  }
}

export function yardPoints(site: Site): Point[] {
  return placedInYard(site).map(({ at }) => at);
}

export function yardMiddle(site: Site): Point {
  return between(...boxOf(yardPoints(site)), 0.5);
}

/** Turns the whole yard about its middle, and then shifts it. Trees and buildings stay. */
export function moveYard(site: Site, shift: Point, turn_deg = 0): void {
  const middle = yardMiddle(site);
  const moved = (point: Point) => rounded(plus(plus(middle, shift), turned(minus(point, middle), turn_deg)));
  for (const placed of placedInYard(site)) {
    placed.at = moved(placed.at);
    placed.yaw_deg = wrapped((placed.yaw_deg ?? 0) + turn_deg);
  }
  for (const row of site.parking?.filter((each): each is Row & { step: Point } => "step" in each) ?? []) {
    row.step = rounded(turned(row.step, turn_deg));
  }
  const lists = (site.course ?? []).flatMap((course) => [
    course.way_back,
    course.back_through,
    ...course.item.flatMap((item) => [item.via, item.through, item.bypass_through]),
  ]);
  for (const points of lists) {
    points?.splice(0, points.length, ...points.map(moved));
  }
}

function placedInYard({ course = [], apron = [], parking = [] }: Site): Placed[] {
  return [...course.flatMap(({ start, item }) => [start, ...item]), ...apron, ...parking];
}
