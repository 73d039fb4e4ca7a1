import { type CanvasTexture, NoColorSpace, type Texture } from "three";
import type { Triple } from "../../core/types";
import { between, drawTile, fillBox, type Pen } from "../canvas";

/** How much ground one repeat of a texture covers. */
export const TILE_M = 4;
/** The patches that hide those repeats are far larger. */
export const PATCHES_PER_M = 0.014;
export const LAWN = { color: 0x6c8f42, weathering: [1.9, 1.1, 0.7] as Triple };
const TILE_PIXELS = 512;
const SLABS_ACROSS = 8;

function tile(draw: (pen: Pen) => void): CanvasTexture {
  return drawTile(TILE_PIXELS, TILE_PIXELS, draw);
}

function grey(shade: number): string {
  const level = Math.round(shade);
  return `rgb(${level}, ${level}, ${level})`;
}

/** Grit or blades of grass, up to `length` pixels long. */
export function speckledTexture(shade: number, spread: number, length: number): CanvasTexture {
  return tile((pen) => {
    pen.fillStyle = grey(shade);
    pen.fillRect(0, 0, TILE_PIXELS, TILE_PIXELS);
    for (let count = 0; count < 30_000; count++) {
      pen.fillStyle = grey(shade + between(-spread, spread));
      pen.fillRect(
        between(-2, TILE_PIXELS),
        between(-2, TILE_PIXELS),
        between(1, length),
        between(1, length),
      );
    }
  });
}

/** Stones in tar, with the cracks of a few summers. */
export function asphaltTexture(): Texture {
  const texture = speckledTexture(208, 46, 2.2);
  const pen = texture.image.getContext("2d");
  for (let crack = 0; pen && crack < 3; crack++) {
    let [x, y, heading] = [between(130, TILE_PIXELS - 130), between(130, TILE_PIXELS - 130), between(0, 6)];
    pen.strokeStyle = "rgba(0, 0, 0, 0.2)";
    pen.beginPath();
    for (let step = 0; step < 18; step++) {
      heading += between(-0.7, 0.7);
      x += 7 * Math.cos(heading);
      y += 7 * Math.sin(heading);
      pen.lineTo(x, y);
    }
    pen.stroke();
  }
  return texture;
}

/** A joint each metre, whichever way the kerb runs. */
export function kerbTexture(): Texture {
  const texture = speckledTexture(228, 26, 1.5);
  const pen = texture.image.getContext("2d");
  for (let joint = 0.37; pen && joint < TILE_M; joint++) {
    const at = (joint * TILE_PIXELS) / TILE_M;
    fillBox(pen, grey(150), at, 0, 2, TILE_PIXELS);
    fillBox(pen, grey(150), 0, at, TILE_PIXELS, 2);
  }
  return texture;
}

export function slabTexture(): Texture {
  const slab = TILE_PIXELS / SLABS_ACROSS;
  return tile((pen) => {
    pen.fillStyle = grey(165);
    pen.fillRect(0, 0, TILE_PIXELS, TILE_PIXELS);
    for (let index = 0; index < SLABS_ACROSS ** 2; index++) {
      pen.fillStyle = grey(between(208, 236));
      pen.fillRect(
        (index % SLABS_ACROSS) * slab,
        Math.floor(index / SLABS_ACROSS) * slab,
        slab - 2,
        slab - 2,
      );
    }
  });
}

/** Soft blots, lighter and darker than mid-grey. */
export function patchTexture(): Texture {
  const texture = tile((pen) => {
    pen.fillStyle = "#808080";
    pen.fillRect(0, 0, TILE_PIXELS, TILE_PIXELS);
    for (let count = 0; count < 900; count++) {
      const radius = 4 + 80 * between(0, 1) ** 4;
      const [x, y] = [between(0, TILE_PIXELS), between(0, TILE_PIXELS)];
      const shade = count % 2 === 0 ? "0, 0, 0" : "255, 255, 255";
      // Drawn again across the nearest edges, so that the tile has no seam.
      for (const left of [x, x + (x < TILE_PIXELS / 2 ? TILE_PIXELS : -TILE_PIXELS)]) {
        for (const top of [y, y + (y < TILE_PIXELS / 2 ? TILE_PIXELS : -TILE_PIXELS)]) {
          const blot = pen.createRadialGradient(left, top, 0, left, top, radius);
          blot.addColorStop(0, `rgba(${shade}, 0.3)`);
          blot.addColorStop(1, `rgba(${shade}, 0)`);
          pen.fillStyle = blot;
          pen.fillRect(left - radius, top - radius, 2 * radius, 2 * radius);
        }
      }
    }
  });
  texture.colorSpace = NoColorSpace;
  texture.anisotropy = 1;
  return texture;
}
