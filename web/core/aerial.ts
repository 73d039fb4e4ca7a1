import { ask } from "./api";

/** An image, and the rectangle of the ground on which it lies. */
export interface Aerial {
  image: HTMLImageElement;
  centre: [number, number];
  size_m: [number, number];
  /** Of the image's right-hand direction. */
  yaw: number;
}

/** From the aerial.json and aerial.jpg under an address. */
export async function fetchAerial(folder: string): Promise<Aerial> {
  const placement = ask(`${folder}/aerial.json`).then((file) => file.text());
  return loadAerial(placement, `${folder}/aerial.jpg`);
}

export async function loadAerial(placement: string | Promise<string>, imageAddress: string): Promise<Aerial> {
  const image = new Image();
  image.src = imageAddress;
  const [text] = await Promise.all([placement, image.decode()]);
  return { ...JSON.parse(text), image };
}
