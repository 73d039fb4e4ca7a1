import { type CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry } from "three";
import { disc, drawTexture, fillBox, type Pen, write } from "../canvas";
import type { ShownCar } from "../frame";
import { merge, steps } from "../geometry";
import { TOP_KMH, TOP_RPM } from "./controls";
import { DIAL, type Layout } from "./layout";

/** In pixels. The dials' panel lies above the centre screen, on one texture. */
const PANEL = { width: 768, height: 296, per_m: 2560 };
const SCREEN = { width: 384, height: 216, per_m: 1770 };
const HEIGHT = PANEL.height + SCREEN.height;
const MIDDLE = PANEL.width / 2;
const COLOURS = { red: "#ff5140", green: "#3fe07f", blue: "#4aa8ff", yellow: "#ffc83d", unlit: "#161b22" };

/** The faces of the dials, the lamps between them, and the centre screen. */
export class Displays extends Mesh {
  private readonly texture: CanvasTexture;
  private shown = "";

  constructor(layout: Layout, manual: boolean) {
    const map = drawTexture(PANEL.width, HEIGHT, (pen) => {
      fillBox(pen, "#050607", 0, 0, PANEL.width, HEIGHT);
      drawDial(pen, -1, TOP_RPM / 1000, "×1000 r/min");
      drawDial(pen, 1, TOP_KMH, "km/h");
      drawScreen(pen, manual);
    });
    const planes = [
      plane(PANEL, 0).applyMatrix4(layout.dials),
      plane(SCREEN, PANEL.height).applyMatrix4(layout.screen),
    ];
    super(merge(planes), new MeshBasicMaterial({ map, fog: false }));
    this.texture = map;
  }

  /** Draws again only when a lamp or the gear has changed. */
  show({ controls, engine_running }: ShownCar, blink: boolean): void {
    const { indicator, hazards, lamps } = controls;
    const live = controls.ignition !== "off";
    const lit = {
      left: blink && (hazards || indicator === "left"),
      right: blink && (hazards || indicator === "right"),
      lamps: lamps !== "off",
      high: lamps === "high-beam",
      parkingBrake: live && controls.parking_brake,
      belt: live && !controls.seat_belt,
      battery: live && !engine_running,
    };
    const shown = [live && controls.lever, ...Object.values(lit)].join();
    const pen = shown === this.shown ? null : this.texture.image.getContext("2d");
    if (!pen) {
      return;
    }
    this.shown = shown;
    const lamp = (on: boolean, colour: string) => {
      pen.fillStyle = pen.strokeStyle = on ? colour : COLOURS.unlit;
    };
    fillBox(pen, "#080b10", MIDDLE - 72, 14, 144, 268);
    lamp(lit.left, COLOURS.green);
    drawArrow(pen, -1);
    lamp(lit.right, COLOURS.green);
    drawArrow(pen, 1);
    lamp(live, COLOURS.yellow);
    write(pen, controls.lever, MIDDLE, 128, 92);
    pen.lineWidth = 4;
    lamp(lit.lamps, lit.high ? COLOURS.blue : COLOURS.green);
    drawSymbol(
      pen,
      -34,
      200,
      `M2-13a14 13 0 0 1 0 26zM-5-9l-14 ${lit.high ? "0M-5 0h-14M-5 9h-14" : "5M-5 0l-14 5M-5 9l-14 5"}`,
    );
    lamp(lit.parkingBrake, COLOURS.red);
    drawSymbol(pen, 34, 200, "M0-16a16 16 0 1 0 .1 0M-4 9v-17h5a5 5 0 0 1 0 10h-5");
    lamp(lit.belt, COLOURS.red);
    drawSymbol(pen, -34, 250, "M0-18a4 4 0 1 0 .1 0M-10 16v-19h20v19M-16 12l30-22M-16 12h32");
    lamp(lit.battery, COLOURS.red);
    drawSymbol(pen, 34, 250, "M-17-9h34v22h-34zM-9-9v-6M9-9v-6M-12 2h8M4 2h8M8-2v8");
    this.texture.needsUpdate = true;
  }
}

function plane({ width, height, per_m }: typeof PANEL, top: number): PlaneGeometry {
  const geometry = new PlaneGeometry(width / per_m, height / per_m);
  const uv = geometry.getAttribute("uv");
  for (let index = 0; index < uv.count; index++) {
    const down = top + (1 - uv.getY(index)) * height;
    uv.setXY(index, (uv.getX(index) * width) / PANEL.width, 1 - down / HEIGHT);
  }
  return geometry;
}

function drawDial(pen: Pen, side: number, top: number, unit: string): void {
  const radius = DIAL.radius_m * PANEL.per_m;
  pen.setTransform(1, 0, 0, 1, MIDDLE + side * DIAL.aside_m * PANEL.per_m, PANEL.height / 2);
  const glow = pen.createRadialGradient(0, 0, 0.55 * radius, 0, 0, radius);
  glow.addColorStop(0, "#080b10");
  glow.addColorStop(1, "#14304f");
  pen.fillStyle = glow;
  disc(pen, 0, 0, radius);
  steps(0, 1, 32).forEach((share, index) => {
    const angle = DIAL.sweep_rad * (share - 0.5);
    const major = index % 4 === 0;
    const colour = side < 0 && share >= 0.75 ? COLOURS.red : "#eef2f7";
    pen.rotate(angle);
    fillBox(pen, colour, major ? -2.5 : -1, 5 - radius, major ? 5 : 2, major ? 17 : 10);
    pen.rotate(-angle);
    if (major) {
      write(
        pen,
        String(top * share),
        0.68 * radius * Math.sin(angle),
        2 - 0.68 * radius * Math.cos(angle),
        side < 0 ? 32 : 25,
      );
    }
  });
  pen.fillStyle = "#8fa2ba";
  write(pen, unit, 0, 0.68 * radius, 18);
  pen.resetTransform();
}

function drawArrow(pen: Pen, side: number): void {
  pen.setTransform(side, 0, 0, 1, MIDDLE + side * 40, 48);
  pen.fill(new Path2D("M26 0L0-22v12h-22v20H0v12z"));
  pen.resetTransform();
}

function drawSymbol(pen: Pen, x: number, y: number, path: string): void {
  pen.translate(MIDDLE + x, y);
  pen.stroke(new Path2D(path));
  pen.resetTransform();
}

function drawScreen(pen: Pen, manual: boolean): void {
  const { width, height } = SCREEN;
  pen.translate(0, PANEL.height);
  const sky = pen.createLinearGradient(0, 0, width / 3, height);
  sky.addColorStop(0, "#174a8c");
  sky.addColorStop(1, "#0a1526");
  fillBox(pen, sky, 0, 2, width, height);
  const road = new Path2D("M250 230C250 150 340 160 335 100S270 60 300 4");
  for (const [colour, lineWidth] of [
    ["#7fb2ee", 46],
    ["#12233c", 40],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = lineWidth;
    pen.lineJoin = "round";
    pen.save();
    pen.clip(new Path2D(`M0 2h${width}v${height}H0z`));
    pen.stroke(road);
    pen.restore();
  }
  pen.fillStyle = "#f1f5fa";
  write(pen, "路考", 112, 78, 66);
  pen.fillStyle = COLOURS.yellow;
  write(pen, manual ? "LUKAO · C1" : "LUKAO · C2", 112, 140, 26);
  pen.resetTransform();
}
