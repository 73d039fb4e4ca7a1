import type { RoadItemKind } from "../core/types";

/** Strokes on a 24 by 24 grid, in the order of the standard's list. */
export const ROAD_ICONS: Record<RoadItemKind, string> = {
  "walk-round": "M9.500 7h5v10h-5zM4 9a8.500 10 0 1 1 0 6M1.500 6.500L4 9l3-1.500",
  "night-lights": "M13 6q8 0 8 6t-8 6q-2-6 0-12M8 7L2 9M8 12l-6 2M8 17l-6 2",
  "moving-off": "M21 2v20M16 21v-4c0-5-7-4-7-9V4M5.500 7.500L9 4l3.500 3.500",
  straight: "M4 2v20M20 2v20M12 21V4M8.500 7.500L12 4l3.500 3.500",
  "gear-changes": "M5 5v14M12 5v14M19 5v7H5",
  "lane-change": "M12 2v3M12 19v3M18 21v-4c0-5-12-4-12-9V4M2.500 7.500L6 4l3.500 3.500",
  "junction-straight": "M2 8h5V2M22 8h-5V2M2 16h5v6M22 16h-5v6M12 21V5M9.500 7.500L12 5l2.500 2.500",
  "junction-left": "M17 21v-7q0-6-6-6H4M8 4L4 8l4 4",
  "junction-right": "M7 21v-7q0-6 6-6h7M16 4l4 4-4 4",
  crossing: "M3 7h2.500v10H3zM10.750 7h2.500v10h-2.500zM18.500 7H21v10h-2.500z",
  "school-zone": "M12 3L2 21h20zM12 10v.010M12 13v3l-2 2.500M12 16l2 2.500M10 14h4",
  "bus-stop": "M5 18V6q0-3 7-3t7 3v12zM5 7h14M5 12h14M7 18v3M17 18v3M8 15h.010M16 15h.010",
  meeting: "M17 21V4M13.500 7.500L17 4l3.500 3.500M7 3v17M3.500 16.500L7 20l3.500-3.500",
  overtaking: "M15 9h4v7h-4zM17 22c0-3-10-3-10-7v-4c0-4 10-4 10-8M13.500 3.500L17 2l1.500 3.500",
  "u-turn": "M18 21V9a5.500 5.500 0 0 0-11 0v9M3.500 14.500L7 18l3.500-3.500",
  "pull-over": "M21 2v20M6 21v-2c0-5 9-4 9-9V7M11.500 3.500h7",
};

export function ItemIcon({ kind }: { kind: RoadItemKind }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ROAD_ICONS[kind]} />
    </svg>
  );
}
