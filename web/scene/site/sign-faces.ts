import type { RoadSign, Text } from "../../core/types";
import { disc, fillBox, type Pen, write } from "../canvas";

/** Faces are drawn this high. */
export const FACE_PIXELS = 256;

const RED = "#d3201c";
const BLUE = "#0f4fae";
const YELLOW = "#ffcc1a";
const BLACK = "#15171a";
const WHITE = "#ffffff";

/** After GB 5768.2. */
const ROAD_SIGNS: Record<RoadSign, (pen: Pen, limit_kmh: number) => void> = {
  "speed-limit": (pen, limit_kmh) => {
    pen.fillStyle = RED;
    disc(pen, 128, 128, 116);
    pen.fillStyle = WHITE;
    disc(pen, 128, 128, 90);
    pen.fillStyle = BLACK;
    write(pen, String(limit_kmh), 128, 134, 116, 150);
  },
  stop: (pen) => {
    polygon(pen, WHITE, 8, 128, 128, Math.PI / 8);
    polygon(pen, RED, 8, 128, 119, Math.PI / 8);
    pen.fillStyle = WHITE;
    write(pen, "停", 128, 132, 140);
  },
  "give-way": (pen) => {
    polygon(pen, RED, 3, 92, 142, Math.PI);
    polygon(pen, WHITE, 3, 92, 98, Math.PI);
    pen.fillStyle = BLACK;
    write(pen, "让", 128, 92, 74);
  },
  crossing: (pen) => {
    bluePlate(pen);
    polygon(pen, WHITE, 3, 156, 112);
    walker(pen, 128, 92, 1);
    line(pen, BLACK, 9, "M66 201h18M93 201h18M119 201h18M146 201h18M172 201h18", "butt");
  },
  school: (pen) => {
    warningPlate(pen);
    walker(pen, 140, 106, 0.98);
    walker(pen, 98, 138, 0.66);
  },
  "bus-stop": (pen) => {
    bluePlate(pen);
    fillBox(pen, WHITE, 48, 56, 160, 74);
    for (const left of [58, 95, 132, 169]) {
      fillBox(pen, BLUE, left, 67, 29, 28);
    }
    line(pen, WHITE, 28, "M82 132h.1M174 132h.1");
    pen.fillStyle = WHITE;
    write(pen, "公交站", 128, 190, 56);
  },
  "u-turn": (pen) => {
    bluePlate(pen);
    line(pen, WHITE, 26, "M172 208V104a41 41 0 0 0-82 0v50", "butt");
    pen.fillStyle = WHITE;
    pen.fill(new Path2D("M52 148h76l-38 62z"));
  },
  "narrow-road": (pen) => {
    warningPlate(pen);
    line(pen, BLACK, 12, "M96 206v-36l16-26v-40M160 206v-36l-16-26v-40", "butt");
  },
};

export function drawRoadSign(pen: Pen, sign: RoadSign, limit_kmh: number): void {
  ROAD_SIGNS[sign](pen, limit_kmh);
}

export function drawBoard(pen: Pen, label: Text, width: number): void {
  fillBox(pen, BLUE, 4, 4, width - 8, FACE_PIXELS - 8);
  pen.strokeStyle = WHITE;
  pen.lineWidth = 7;
  pen.strokeRect(16, 16, width - 32, FACE_PIXELS - 32);
  pen.fillStyle = WHITE;
  write(pen, label.zh, width / 2, 104, 104, width - 64);
  write(pen, label.en, width / 2, 198, 38, width - 64);
}

function bluePlate(pen: Pen): void {
  fillBox(pen, WHITE, 12, 12, 232, 232);
  fillBox(pen, BLUE, 18, 18, 220, 220);
}

function warningPlate(pen: Pen): void {
  polygon(pen, BLACK, 3, 162, 144);
  polygon(pen, YELLOW, 3, 162, 116);
}

/** With a corner at the top, until it is turned. */
function polygon(pen: Pen, colour: string, sides: number, y: number, radius: number, turn_rad = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let corner = 0; corner < sides; corner++) {
    const angle = turn_rad + (2 * Math.PI * corner) / sides;
    pen.lineTo(128 + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  pen.fill();
}

function line(pen: Pen, colour: string, width: number, path: string, ends: CanvasLineCap = "round"): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = ends;
  pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}

/** A figure 100 high, placed by the top of its head. */
function walker(pen: Pen, x: number, y: number, scale: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  line(pen, BLACK, 18, "M-4 9h.1M-1 30l3 22");
  line(pen, BLACK, 9, "M-1 27l-13 19-10 4M1 27l16 13 3 14M0 54l-13 18-6 22M4 54l7 21 14 17");
  pen.restore();
}
