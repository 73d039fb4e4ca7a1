import { MeshLambertMaterial } from "three";
import { between, drawTile, fillBox, oneOf, type Pen, write } from "../canvas";
import type { Air } from "../light/air";
import { patch } from "../shader";

/** A kind of wall, as a tile of `bays` by `storeys` cells. */
export interface Facade {
  bay_m: number;
  bays: number;
  storeys: number;
  /** Draws one cell, 128 high, as it is by day or as it glows at night. */
  draw(pen: Pen, index: number, glowing: boolean): void;
  /** In pixels. */
  width: number;
}

const CELL = 128;
const LAMPLIT = ["#ffd58a", "#ffe9bd", "#d9ecff", "#e8b066"] as const;

const SHOPS: [name: string, board: string, letters: string][] = [
  ["便利店", "#1c8c4e", "#ffffff"],
  ["牛肉面馆", "#b8231c", "#ffe27a"],
  ["大药房", "#f2f4f0", "#13804a"],
  ["鲜果超市", "#ee8a1c", "#ffffff"],
  ["五金电器", "#1a56a8", "#ffffff"],
  ["包子铺", "#5c3420", "#ffd98a"],
  ["书店", "#22303c", "#ffffff"],
  ["美发", "#c8467c", "#ffffff"],
  ["家常菜", "#c92f22", "#ffffff"],
  ["茶庄", "#2f5d46", "#f5dc9a"],
  ["眼镜", "#f4efe4", "#1a56a8"],
  ["烘焙坊", "#f0c23c", "#5c3420"],
];

export const FACADES = {
  flats: { bay_m: 3.2, bays: 8, storeys: 6, width: CELL, draw: drawFlat },
  offices: { bay_m: 3, bays: 6, storeys: 6, width: CELL, draw: drawOffice },
  shops: { bay_m: 6, bays: SHOPS.length, storeys: 1, width: 170, draw: drawShop },
} satisfies Record<string, Facade>;

export function facadeMaterial(facade: Facade, air: Air): MeshLambertMaterial {
  const { bays, storeys, width } = facade;
  const tile = (glowing: boolean) =>
    drawTile(bays * width, storeys * CELL, (pen) => {
      for (let index = 0; index < bays * storeys; index++) {
        pen.setTransform(1, 0, 0, 1, (index % bays) * width, Math.floor(index / bays) * CELL);
        fillBox(pen, glowing ? "black" : "#f6f4ef", 0, 0, width, CELL);
        facade.draw(pen, index, glowing);
      }
    });
  const glow = { emissiveMap: tile(true), emissive: 0xcccccc };
  return patch(new MeshLambertMaterial({ map: tile(false), vertexColors: true, ...glow }), {
    name: "lit-at-night",
    uniforms: air.uniforms,
    fragment: { head: "uniform float night;", emissivemap_fragment: "totalEmissiveRadiance *= night;" },
  });
}

function glass(pen: Pen, top: number, bottom: number): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 20, bottom);
  gradient.addColorStop(0, oneOf(["#24394d", "#2f4d68", "#36444f"]));
  gradient.addColorStop(1, oneOf(["#6f9abd", "#587c9b", "#86a7c0"]));
  return gradient;
}

function drawFlat(pen: Pen, index: number, glowing: boolean): void {
  const balcony = index % 4 === 1 || index % 4 === 2;
  const [left, panes] = balcony ? [10, 4] : [36, 2];
  const drawPanes = (style: Pen["fillStyle"]) => {
    for (let pane = 0; pane < panes; pane++) {
      fillBox(pen, style, left + 2 + 27 * pane, 30, 24, 56);
    }
  };
  if (glowing) {
    drawPanes(between(0, 1) < 0.38 ? oneOf(LAMPLIT) : "black");
    return;
  }
  fillBox(pen, "#dcd8cf", 0, 123, CELL, 5);
  fillBox(pen, "#aeb2b4", left - 1, 26, 27 * panes + 3, 63);
  drawPanes(glass(pen, 30, 86));
  fillBox(pen, oneOf(["#e9e2cfcc", "#c9d6dccc", "#00000000"]), left + 2, 30, between(8, 22), 56);
  if (balcony) {
    fillBox(pen, "#cfc3b2", 0, 86, CELL, 36);
    fillBox(pen, "#ffffff", 0, 83, CELL, 5);
    fillBox(pen, "#00000038", 0, 0, CELL, 9);
  } else if (between(0, 1) < 0.6) {
    // An air conditioner.
    fillBox(pen, "#00000030", 98, 78, 24, 20);
    fillBox(pen, "#ffffff", 97, 74, 24, 18);
    fillBox(pen, "#8d9296", 100, 77, 12, 12);
  }
}

function drawOffice(pen: Pen, _index: number, glowing: boolean): void {
  const lit = between(0, 1) < 0.3 ? "#cfe4f5" : "black";
  const pane = glowing ? lit : glass(pen, -80, 100);
  if (!glowing) {
    fillBox(pen, "#9fb2c2", 8, 0, 120, CELL);
  }
  fillBox(pen, pane, 10, 4, 57, 90);
  fillBox(pen, pane, 69, 4, 57, 90);
}

function drawShop(pen: Pen, index: number, glowing: boolean): void {
  const [name = "", board = "", letters = ""] = SHOPS[index] ?? [];
  fillBox(pen, board, 4, 3, 162, 36);
  pen.fillStyle = letters;
  write(pen, name, 85, 22, 27);
  fillBox(pen, glowing ? "#d8bd8c" : "#8b8371", 10, 46, 150, 78);
  for (const shelf of [70, 86, 102, 118]) {
    for (let left = 12; left < 156; left += left > 56 && left < 106 ? 50 : 3) {
      const height = between(6, 11);
      fillBox(
        pen,
        `hsl(${between(-20, 70) + 60 * index}, 35%, ${between(30, 70)}%)`,
        left,
        shelf - height,
        2.5,
        height,
      );
    }
    fillBox(pen, "#00000050", 10, shelf, 150, 2);
  }
  if (!glowing) {
    pen.globalAlpha = 0.6;
    fillBox(pen, glass(pen, 40, 150), 10, 46, 150, 78);
    pen.globalAlpha = 1;
  }
  for (const left of [9, 61, 84, 107, 159]) {
    fillBox(pen, "#33383d", left, 44, 2.5, 82);
  }
  fillBox(pen, "#00000066", 4, 39, 162, 9);
}
