// Changes to the street plan's nodes and roads. Each keeps the plan's routes following the same ground.

import type { Plan, PlanNode, Point, Road } from "./draft";
import { freeId } from "./paths";
import { remeasure } from "./road-profile";
import { crossingOf, distance, least, lengthOf, nearestOn, piecesOf, plus, rounded } from "./vectors";

/** Junctions any closer would leave no street between them. */
const SHORTEST_ROAD_M = 12;
/** Tighter than the file's default, so that a road stays near the corners that were clicked. */
const DRAWN_BEND_RADIUS_M = 30;
/** For an end of a road that is now at another junction. */
const UNSET_TURNS = { turns: undefined, no_turns: undefined };
const UNSET_TURNS_BACK = { turns_back: undefined, no_turns_back: undefined };

export const roadOfStreet = (street: string) => street.replace(/^-/, "");
export const opposite = (street: string) => (street.startsWith("-") ? street.slice(1) : `-${street}`);

/** From node to node, through its corners. */
export function roadLine(plan: Plan, road: Road, nodes = nodesById(plan)): Point[] {
  const end = (id: string) => nodes.get(id)?.at ?? [0, 0];
  return road.traced ? [...(road.via ?? [])] : [end(road.from), ...(road.via ?? []), end(road.to)];
}

export function nodesById(plan: Plan): Map<string, PlanNode> {
  return new Map(plan.node?.map((node) => [node.id, node]));
}

/** Where a click would join the plan: a node, or else a road, within reach. */
export function joinNear(
  plan: Plan,
  point: Point,
  reach_m: number,
): { at: Point; node?: string; road?: Road } | undefined {
  const nodes = nodesById(plan);
  const node = least([...nodes.values()], ({ at }) => distance(at, point));
  if (node && distance(node.at, point) <= Math.max(reach_m, SHORTEST_ROAD_M)) {
    return { at: node.at, node: node.id };
  }
  const spots = (plan.road ?? []).map((road) => ({ road, ...nearestOn(roadLine(plan, road, nodes), point) }));
  const spot = least(spots, ({ away_m }) => away_m);
  return spot && spot.away_m <= reach_m ? spot : undefined;
}

/** The node at a point: one that is there, one that cuts the road that is there, or one on its own. */
export function nodeAt(plan: Plan, point: Point, reach_m: number): string {
  const join = joinNear(plan, point, reach_m);
  if (join?.node) {
    return join.node;
  }
  const node = { id: freeId("node-", plan.node), at: rounded(join?.at ?? point) };
  plan.node = [...(plan.node ?? []), node];
  if (join?.road) {
    cutRoad(plan, join.road, node);
  }
  return node.id;
}

/** Draws a road through the points, with a junction wherever it meets another. Returns its first part's index. */
export function addRoad(
  plan: Plan,
  points: Point[],
  reach_m: number,
  like: Partial<Road>,
): number | undefined {
  const [first, ...via] = points;
  const last = via.pop();
  if (!first || !last || (distance(first, last) < SHORTEST_ROAD_M && via.length < 2)) {
    return undefined;
  }
  const ends = { from: nodeAt(plan, first, reach_m), to: nodeAt(plan, last, reach_m) };
  const older = plan.road ?? [];
  const crossings = older.flatMap((other) => crossingsOf(points, roadLine(plan, other)));
  // The other roads are cut first, so that the new one then finds their nodes.
  const junctions = new Set(crossings.map((at) => nodeAt(plan, at, 1)));
  const id = freeId("road-", plan.road);
  const road: Road = { bend_radius_m: DRAWN_BEND_RADIUS_M, ...like, id, ...ends, via: via.map(rounded) };
  plan.road = [...(plan.road ?? []), road];
  const index = plan.road.length - 1;

  const parts = [road];
  const cutAt = (node: PlanNode) => {
    const part = least(parts, (each) => nearestOn(roadLine(plan, each), node.at).away_m) ?? road;
    parts.push(cutRoad(plan, part, node));
  };
  for (const node of plan.node?.filter(({ id }) => junctions.has(id) && id !== ends.from && id !== ends.to) ??
    []) {
    cutAt(node);
  }
  // No road may end where it begins, so a ring gets a second node, half way along a side.
  const [a, b] = piecesOf(roadLine(plan, road))[Math.ceil(via.length / 2)] ?? [];
  if (road.from === road.to && a && b) {
    nodeAt(plan, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], 1);
  }
  dropLooseNodes(plan);
  return index;
}

function crossingsOf(line: Point[], other: Point[]): Point[] {
  return piecesOf(line).flatMap((piece) =>
    piecesOf(other)
      .map((otherPiece) => crossingOf(piece, otherPiece))
      .filter((at): at is Point => at !== undefined),
  );
}

/** The road keeps the part before the node. Returns the part after it. */
function cutRoad(plan: Plan, road: Road, node: PlanNode): Road {
  const line = roadLine(plan, road);
  const { piece } = nearestOn(line, node.at);
  const cut_m = lengthOf([...line.slice(0, piece + 1), node.at]);
  const clear = (corners: Point[]) =>
    corners.filter((corner) => distance(corner, node.at) > SHORTEST_ROAD_M / 4);
  const via = road.via ?? [];
  const id = freeId("road-", plan.road);
  const rest: Road = { ...road, id, from: node.id, via: clear(via.slice(piece)), ...UNSET_TURNS_BACK };
  Object.assign(road, { to: node.id, via: clear(via.slice(0, piece)), ...UNSET_TURNS });
  if (road.traced) {
    road.via = [...via.slice(0, 1), ...clear(via.slice(1, piece + 1)), [...node.at]];
    rest.via = [[...node.at], ...clear(via.slice(piece + 1, -1)), ...via.slice(-1)];
  }
  remeasure(road, 0, cut_m);
  remeasure(rest, cut_m, lengthOf(line));
  plan.road?.push(rest);
  for (const route of plan.route ?? []) {
    route.streets = route.streets.flatMap((street) => {
      if (roadOfStreet(street) !== road.id) {
        return [street];
      }
      return street === road.id ? [street, id] : [opposite(id), street];
    });
  }
  return rest;
}

/** The ends of traced roads are points of their own, which must go with their node. */
export function carryTracedEnds(plan: Plan, node: string, shift: Point): void {
  for (const { traced, from, to, via = [] } of plan.road ?? []) {
    const index = from === node ? 0 : via.length - 1;
    const end = traced && (from === node || to === node) && via[index];
    if (end) {
      via[index] = rounded(plus(end, shift));
    }
  }
}

/** A route that took one of them now ends before it. */
export function removeRoads(plan: Plan, doomed: (road: Road) => boolean): void {
  plan.road = plan.road?.filter((road) => !doomed(road));
  dropLooseNodes(plan);
  shortenRoutes(plan);
}

export function reverseRoad(plan: Plan, road: Road): void {
  Object.assign(road, { from: road.to, to: road.from, ...UNSET_TURNS, ...UNSET_TURNS_BACK });
  road.via?.reverse();
  remeasure(road, lengthOf(roadLine(plan, road)), 0);
  for (const route of plan.route ?? []) {
    route.streets = route.streets.map((street) =>
      roadOfStreet(street) === road.id ? opposite(street) : street,
    );
  }
  shortenRoutes(plan);
}

/** Ends each route before its first street that is no longer there. */
export function shortenRoutes(plan: Plan): void {
  const streets = new Set(
    plan.road?.flatMap(({ id, lanes_back }) => (lanes_back === 0 ? [id] : [id, opposite(id)])),
  );
  for (const route of plan.route ?? []) {
    const gap = route.streets.findIndex((street) => !streets.has(street));
    route.streets = gap < 0 ? route.streets : route.streets.slice(0, gap);
  }
  plan.route = plan.route?.filter((route) => route.streets.length > 0);
}

function dropLooseNodes(plan: Plan): void {
  const used = new Set(plan.road?.flatMap(({ from, to }) => [from, to]));
  plan.node = plan.node?.filter(({ id }) => used.has(id));
}
