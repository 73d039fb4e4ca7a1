import { pairs } from "../../core/points";
import type { Point } from "./draft";
import { opposite } from "./road-edits";
import type { StreetSketch, TownSketch } from "./sketch";
import { least, nearestOn } from "./vectors";

export function streetNear(town: TownSketch, point: Point, reach_m: number): StreetSketch | undefined {
  const away_m = ({ lanes }: StreetSketch) =>
    Math.min(...lanes.map(({ centre, width_m }) => nearestOn(pairs(centre), point).away_m - width_m / 2));
  const street = least(town.streets, away_m);
  return street && away_m(street) <= reach_m ? street : undefined;
}

/**
 * A route carried on by the shortest way to either side of the road that was clicked, or nothing if no way
 * leads there. The two sides are too close to tell apart by a click, so a route of one street may turn round.
 */
export function extendedTo(
  town: TownSketch,
  route: readonly string[],
  clicked: string,
): string[] | undefined {
  const streets = new Map(town.streets.map((street) => [street.id, street]));
  const [first, second] = route;
  if (first === undefined) {
    return [clicked];
  }
  const beginnings =
    second === undefined && streets.has(opposite(first)) ? [route, [opposite(first)]] : [route];
  const ways = beginnings.flatMap((beginning) =>
    shortestWay(streets, beginning, [clicked, opposite(clicked)]),
  );
  return least(ways, ({ length_m }) => length_m)?.streets;
}

interface Way {
  streets: string[];
  length_m: number;
}

/** Dijkstra's search, over the streets that the route has not taken. It gives one way or none. */
function shortestWay(streets: Map<string, StreetSketch>, route: readonly string[], goals: string[]): Way[] {
  const reached = new Set(route);
  const open = new Set<Way>([{ streets: [...route], length_m: 0 }]);
  for (let way = least([...open], lengthOfWay); way; way = least([...open], lengthOfWay)) {
    open.delete(way);
    const [last = ""] = way.streets.slice(-1);
    if (way.streets.length > route.length && goals.includes(last)) {
      return [way];
    }
    for (const next of streets.get(last)?.next.filter((id) => !reached.has(id)) ?? []) {
      reached.add(next);
      open.add({
        streets: [...way.streets, next],
        length_m: way.length_m + (streets.get(next)?.length_m ?? 0),
      });
    }
  }
  return [];
}

const lengthOfWay = ({ length_m }: Way) => length_m;
