import type { Lamps } from "../core/types";
import type { Action } from "./actions";
import type { Intent } from "./device";
import { TICK_S } from "./travel";

export const LAMP_KEYS = {
  off: "lampsOff",
  position: "positionLamps",
  "low-beam": "lowBeam",
  "high-beam": "highBeam",
} as const satisfies Record<Lamps, Action>;

const IN_ORDER = Object.keys(LAMP_KEYS) as Lamps[];
/** A tap on the flash key is long enough to be seen. */
const FLASH_S = 0.3;

/** The lamps' switch, and the stalk that flashes them. */
export class LampSwitch {
  private flashLeft_s = 0;

  constructor(private position: Lamps) {}

  work({ held, pressed }: Intent): Lamps {
    this.flashLeft_s -= TICK_S;
    for (const action of pressed) {
      if (action === "flash") {
        this.flashLeft_s = FLASH_S;
      } else if (action === "lamps") {
        this.position = IN_ORDER[IN_ORDER.indexOf(this.position) + 1] ?? "off";
      } else {
        this.position = IN_ORDER.find((lamps) => LAMP_KEYS[lamps] === action) ?? this.position;
      }
    }
    if (!held.has("flash") && this.flashLeft_s <= 0) {
      return this.position;
    }
    // A flash from high beam alternates the beams just the same, and leaves them dipped.
    this.position = this.position === "high-beam" ? "low-beam" : this.position;
    return "high-beam";
  }
}
