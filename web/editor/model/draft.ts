// A site as it is edited: the documents of its files, which docs/sites.md describes. Only the entries that the
// editor works on are declared; any others pass through unchanged.

import type { RoadItemKind, Text, YardItemKind } from "../../core/types";

export type Point = [x: number, y: number];
export type Turn = "left" | "straight" | "right" | "u-turn";
export type Dimension =
  | "lane_width_m"
  | "bay_length_m"
  | "bay_width_m"
  | "control_line_m"
  | "radius_m"
  | "leg_length_m"
  | "ramp_length_m"
  | "gradient";

export interface Placed {
  at: Point;
  yaw_deg?: number;
}

/** Stands `count` times, a `step` apart. */
export interface Row extends Placed {
  count?: number;
  step?: Point;
}

export interface YardItem extends Placed, Partial<Record<Dimension, number>> {
  kind: YardItemKind;
  mirrored?: boolean;
  via?: Point[];
  through?: Point[];
  bypass_through?: Point[];
}

export interface Course {
  id: string;
  class: "C1" | "C2" | "C1+C2";
  start: Placed;
  item: YardItem[];
  way_back?: Point[];
  back_through?: Point[];
}

export interface Apron extends Placed {
  length_m: number;
  width_m: number;
}

export interface Prop extends Row {
  kind: string;
  height_m: number;
  depth_m?: number;
  width_m?: number;
  label?: Text;
}

export interface Site {
  format: number;
  name: Text;
  course?: Course[];
  apron?: Apron[];
  parking?: Row[];
  prop?: Prop[];
}

export interface PlanNode extends Placed {
  id: string;
  control?: "priority" | "stop" | "signals" | "none";
  crossings?: boolean;
}

export interface Road {
  id: string;
  from: string;
  to: string;
  via?: Point[];
  /** As from a map: `via` is then the whole centre line, ends included. */
  traced?: boolean;
  /** Its bridges and tunnels, measured from its start. */
  span?: { from_m: number; to_m: number; layer: number }[];
  /** Distances from its start, and its heights there. */
  heights_m?: Point[];
  lanes?: number;
  lanes_back?: number;
  lane_width_m?: number;
  limit_kmh?: number;
  bend_radius_m?: number;
  rank?: number;
  cycle_lanes?: boolean;
  median_m?: number;
  centre_line?: "none" | "dashed" | "solid";
  turns?: Turn[][];
  turns_back?: Turn[][];
  no_turns?: Turn[];
  no_turns_back?: Turn[];
}

export type FeatureKind = "crossing" | "school" | "bus_stop";

export interface Feature extends Placed {
  label?: Text;
}

export interface MapBuilding {
  outline: Point[];
  courtyards?: Point[][];
  height_m: number;
}

export interface Route {
  id: string;
  /** A road's id, after a minus sign if it is driven backwards. */
  streets: string[];
  item?: { kind: RoadItemKind; at: Point }[];
}

export interface Plan extends Partial<Record<FeatureKind, Feature[]>> {
  format: number;
  attribution?: string;
  invent_scenery?: boolean;
  node?: PlanNode[];
  road?: Road[];
  building?: MapBuilding[];
  tree?: (Placed & { height_m: number })[];
  route?: Route[];
}

export interface Picture {
  file: string;
  on_ground: boolean;
  centre: Point;
  size_m: Point;
  /** In radians. */
  yaw: number;
}

export interface Draft {
  site: Site;
  plan?: Plan;
  /** Only what differs from the built-in cars and rules. */
  local?: { format: number };
  picture?: Picture;
  files: Record<string, string>;
}

/** The draft as its files should be: with no empty lists, and no plan that holds neither a road nor terrain. */
export function tidied({ plan, site, files, ...rest }: Draft): Draft {
  const filled = <T extends object>(document: T) =>
    Object.fromEntries(Object.entries(document).filter(([, value]) => value?.length !== 0)) as T;
  if (plan && !plan.road?.length && !files["land.tif"]) {
    return { ...rest, site: filled(site), files: {} };
  }
  return { ...rest, site: filled(site), plan: plan && filled(plan), files };
}
