import { type CanvasTexture, Mesh, MeshBasicMaterial, Plane, PlaneGeometry, type Ray, Vector3 } from "three";
import { drawTexture, type Pen, SIGN_FONT, write } from "../scene/canvas";
import { UP } from "../scene/geometry";
import { keepOutOfMirrors } from "../scene/layers";

/** The page's own, from base.css. */
export const COLOURS = {
  ink: "#f1f5fa",
  faint: "#a3b2c6",
  yellow: "#ffc83d",
  green: "#4fd68a",
  red: "#ff6b5e",
};
const FILLS = { panel: "rgba(14, 26, 43, 0.94)", button: "#26364d", on: "#2272dc" };

export interface Button {
  label: string;
  on?: boolean;
  /** A steady gaze presses it too, for those who hold no controller. */
  dwell?: boolean;
  press(): void;
}

export interface Paragraph {
  text: string;
  /** In pixels. */
  size: number;
  colour?: string;
}

export type Row = Paragraph | Button[];

const WIDTH = 1024;
const MARGIN = 24;
const GAP = 10;
const BUTTON = { height: 84, text: 32 };

/** Text and buttons in the air, from the top down. Its origin is the middle of its top edge. */
export class Board extends Mesh {
  private readonly texture: CanvasTexture;
  private readonly per_m: number;
  private places: { button: Button; left: number; top: number; width: number }[] = [];
  private height = 0;
  private shown = "";

  /** `mostHeight` is in pixels, of which it is 1024 wide. */
  constructor(width_m: number, mostHeight: number) {
    const map = drawTexture(WIDTH, mostHeight, () => {});
    const height_m = (width_m * mostHeight) / WIDTH;
    const material = new MeshBasicMaterial({ map, transparent: true, depthTest: false, fog: false });
    super(new PlaneGeometry(width_m, height_m).translate(0, -height_m / 2, 0), material);
    this.texture = map;
    this.per_m = WIDTH / width_m;
    this.renderOrder = 50;
    keepOutOfMirrors(this);
  }

  /** Faces its parent's origin. */
  hang(at: Vector3): this {
    this.position.copy(at);
    this.quaternion.setFromRotationMatrix(this.matrix.lookAt(new Vector3(), at, UP));
    this.updateMatrix();
    return this;
  }

  /** Without rows it is hidden. */
  show(rows: Row[], pointedAt?: string): void {
    const pen = this.texture.image.getContext("2d");
    const shown = JSON.stringify([rows, pointedAt]);
    this.visible = rows.length > 0;
    if (!pen) {
      return;
    }
    const lines = this.layOut(pen, rows);
    if (shown === this.shown) {
      return;
    }
    this.shown = shown;
    pen.clearRect(0, 0, WIDTH, pen.canvas.height);
    fillRounded(pen, FILLS.panel, 0, 0, WIDTH, this.height, 26);
    for (const { text, size, colour = COLOURS.ink, top } of lines) {
      pen.fillStyle = colour;
      write(pen, text, WIDTH / 2, top + 0.68 * size, size);
    }
    for (const { button, left, top, width } of this.places) {
      const pointed = button.label === pointedAt;
      const resting = button.on ? FILLS.on : FILLS.button;
      fillRounded(pen, pointed ? COLOURS.yellow : resting, left, top, width, BUTTON.height, 14);
      pen.fillStyle = pointed ? "#241a00" : COLOURS.ink;
      write(pen, button.label, left + width / 2, top + BUTTON.height / 2 + 2, BUTTON.text, width - 16);
    }
    this.texture.needsUpdate = true;
  }

  /** Where a gaze meets it, both in its parent's coordinates, and the button there. */
  pick(gaze: Ray): { point: Vector3; button?: Button } | undefined {
    const local = gaze.clone().applyMatrix4(this.matrix.clone().invert());
    const point = this.visible && local.intersectPlane(new Plane(UP), new Vector3());
    if (!point) {
      return undefined;
    }
    const [x, y] = [WIDTH / 2 + point.x * this.per_m, -point.y * this.per_m];
    if (x < 0 || x > WIDTH || y < 0 || y > this.height) {
      return undefined;
    }
    const place = this.places.find(
      ({ left, top, width }) =>
        x >= left && x < left + width + GAP && y >= top && y < top + BUTTON.height + GAP,
    );
    return { point: point.applyMatrix4(this.matrix), button: place?.button };
  }

  private layOut(pen: Pen, rows: Row[]): (Paragraph & { top: number })[] {
    const lines: (Paragraph & { top: number })[] = [];
    let top = MARGIN;
    this.places = [];
    for (const row of rows) {
      if (Array.isArray(row)) {
        const width = (WIDTH - 2 * MARGIN + GAP) / row.length - GAP;
        this.places.push(
          ...row.map((button, index) => ({ button, left: MARGIN + index * (width + GAP), top, width })),
        );
        top += BUTTON.height;
      } else {
        for (const text of wrap(pen, row)) {
          lines.push({ ...row, text, top });
          top += 1.3 * row.size;
        }
      }
      top += GAP;
    }
    this.height = Math.min(top - GAP + MARGIN, pen.canvas.height);
    return lines;
  }
}

/** Breaks at spaces, and after any Chinese character. */
function wrap(pen: Pen, { text, size }: Paragraph): string[] {
  pen.font = `700 ${size}px ${SIGN_FONT}`;
  const lines = [""];
  for (const word of text.match(/[\u3000-\u9fff][，。；：、）]?|[^\s\u3000-\u9fff]+\s*|\s+/g) ?? []) {
    const line = lines.pop() ?? "";
    const fits = pen.measureText(line + word).width <= WIDTH - 2 * MARGIN;
    lines.push(...(fits || line === "" ? [line + word] : [line, word]));
  }
  return lines;
}

/** Older browsers have no `roundRect`. */
function fillRounded(
  pen: Pen,
  style: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  pen.fillStyle = style;
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.fill();
}
