import { CanvasTexture, MathUtils, RepeatWrapping, SRGBColorSpace } from "three";

export const SIGN_FONT = '"PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", system-ui, sans-serif';

export type Pen = CanvasRenderingContext2D;

/** Every texture is drawn here, so the page downloads no images. */
export function drawTexture(width: number, height: number, draw: (pen: Pen) => void): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  // Keeps the canvas off the graphics card, where thousands of small strokes are slow.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) {
    draw(pen);
  }
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

/** A texture that repeats. */
export function drawTile(width: number, height: number, draw: (pen: Pen) => void): CanvasTexture {
  const texture = drawTexture(width, height, draw);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

export function fillBox(pen: Pen, style: Pen["fillStyle"], ...box: Parameters<Pen["fillRect"]>): void {
  pen.fillStyle = style;
  pen.fillRect(...box);
}

/** Writes centred on a point, narrowing the text if it would not fit. */
export function write(pen: Pen, text: string, x: number, y: number, size: number, width?: number): void {
  pen.font = `700 ${size}px ${SIGN_FONT}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(text, x, y, width);
}

export function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Repeatable, so that the scenery is the same at every visit. */
export function between(low: number, high: number): number {
  return MathUtils.lerp(low, high, MathUtils.seededRandom());
}

export function oneOf<T>(choices: readonly [T, ...T[]]): T {
  return choices[Math.floor(between(0, choices.length))] ?? choices[0];
}
