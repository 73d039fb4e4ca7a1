/** Strokes on a 24 by 24 grid. */
export const SYMBOLS = {
  left: "M3 12l8-7v4h10v6H11v4z",
  right: "M21 12l-8-7v4H3v6h10v4z",
  belt: "M12 3a2.500 2.500 0 1 0 .01 0M7 21v-7q0-4 5-4t5 4v7M19 8L5 19M4 18h16",
  parkingBrake:
    "M12 5a7 7 0 1 0 .01 0M10.500 16V8.500h2a2.200 2.200 0 0 1 0 4.400h-2M4 6q-4 6 0 12M20 6q4 6 0 12",
  engine: "M3 8h18v11H3zM6 8V5h3v3M15 8V5h3v3M6 13h4M14 13h4M16 11v4",
  door: "M9 21V6q0-3 4-3t4 3v15zM9 9l-6 6M9 9h8",
  head: "M13 6q8 0 8 6t-8 6q-2-6 0-12M8 7H2M8 12H2M8 17H2",
  dipped: "M13 6q8 0 8 6t-8 6q-2-6 0-12M8 6L2 9M8 11l-6 3M8 16l-6 3",
  position: "M10 8q-4 0-4 4t4 4zM14 8q4 0 4 4t-4 4zM3 12H1M4 7L2 5M4 17l-2 2M21 12h2M20 7l2-2M20 17l2 2",
  off: "M12 5a7 7 0 1 0 .01 0M7 17L17 7",
  flash: "M13 6q8 0 8 6t-8 6q-2-6 0-12M7 4l-4 8h5l-4 8",
  hazards: "M12 3l10 18H2zM12 11l3.500 6.500h-7z",
  horn: "M3 10v4h5l7 5V5l-7 5zM18 9q2 3 0 6M20.500 6.500q3.500 5.500 0 11",
  creep: "M4 18a9 9 0 1 1 16 0M12 14l-5.500 1.500",
  menu: "M4 6h16M4 12h16M4 18h16",
  retry: "M5 12a7.500 7.500 0 1 0 2.500-5.600L5 9M5 4v5h5",
  anticlockwise: "M20 18q0-10-15-10M9 4L5 8l4 4",
  clockwise: "M4 18Q4 8 19 8M15 4l4 4-4 4",
};

export type SymbolName = keyof typeof SYMBOLS;

export function Pictogram({ name }: { name: SymbolName }) {
  return (
    <svg class="pictogram" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SYMBOLS[name]} />
    </svg>
  );
}
