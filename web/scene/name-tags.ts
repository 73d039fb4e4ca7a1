import { Group, Sprite, SpriteMaterial } from "three";
import type { DrawnUser } from "../core/types";
import { drawTexture, SIGN_FONT, write } from "./canvas";
import { keepOutOfMirrors } from "./layers";

const TAG = { width: 384, height: 64 };
const MOST_TAGS = 6;

/** Names over the nearest cars, the same size on the screen at any distance. */
export class NameTags extends Group {
  private readonly tags = new Map<string, Sprite>();

  /** `cars` come nearest first. */
  show(cars: DrawnUser[], nameOf?: (id: number) => string | undefined): void {
    const unused = new Map(this.tags);
    for (const { id, position } of cars.slice(0, MOST_TAGS)) {
      const name = nameOf?.(id);
      if (name === undefined) {
        continue;
      }
      const key = `${id} ${name}`;
      const tag = this.tags.get(key) ?? makeTag(name);
      if (!unused.delete(key)) {
        this.tags.set(key, tag);
        this.add(tag);
      }
      tag.position.fromArray(position).z += 1.85;
    }
    for (const [key, tag] of unused) {
      this.tags.delete(key);
      this.remove(tag);
      tag.material.map?.dispose();
      tag.material.dispose();
    }
  }
}

function makeTag(name: string): Sprite {
  const { width, height } = TAG;
  const map = drawTexture(width, height, (pen) => {
    pen.font = `700 36px ${SIGN_FONT}`;
    const textWidth = Math.min(pen.measureText(name).width, width - height);
    pen.strokeStyle = "rgba(14, 26, 43, 0.78)";
    pen.lineWidth = height - 6;
    pen.lineCap = "round";
    pen.moveTo((width - textWidth) / 2, height / 2);
    pen.lineTo((width + textWidth) / 2, height / 2);
    pen.stroke();
    pen.fillStyle = "white";
    write(pen, name, width / 2, height / 2 + 2, 36, textWidth);
  });
  const tag = new Sprite(
    new SpriteMaterial({ map, sizeAttenuation: false, depthWrite: false, fog: false, toneMapped: false }),
  );
  keepOutOfMirrors(tag);
  tag.center.set(0.5, 0);
  tag.scale.set(0.21, (0.21 * height) / width, 1);
  return tag;
}
