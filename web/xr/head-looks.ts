import type { Look } from "../core/types";

/** Degrees from straight ahead. The eyes do a part of every glance, so these fall short of what is looked at. */
const TURN_DEG = { leftMirror: 24, insideMirror: -18, rightWindow: -32, rightMirror: -42, shoulder: 80 };
const BOWED_DEG = -17;
/** Each of two looks in turn, for longer than the examiner needs to notice it. */
const IN_TURN_S = 0.3;
/** After this long, a head that is turned the way the car is steering is looking where it is going. */
const INTO_BEND_S = 1;
const BEND_STEERING = 0.04;

/** What may be looked at with the head turned so far to the left and up, the likeliest first. */
function looksAt(turn_deg: number, up_deg: number): Look[] {
  const level = up_deg > -5;
  if (Math.abs(turn_deg) > TURN_DEG.shoulder) {
    return [turn_deg > 0 ? "left-shoulder" : "right-shoulder"];
  }
  if (turn_deg > TURN_DEG.leftMirror) {
    return level ? ["left", "left-mirror"] : ["left-mirror", "left"];
  }
  if (turn_deg < TURN_DEG.rightMirror) {
    return level ? ["right", "right-mirror"] : ["right-mirror", "right"];
  }
  if (turn_deg < TURN_DEG.insideMirror && level) {
    return turn_deg < TURN_DEG.rightWindow ? ["inside-mirror", "right"] : ["inside-mirror"];
  }
  return [up_deg < BOWED_DEG ? "instruments" : "ahead"];
}

/**
 * Tells the examiner where a driver is looking, from their head alone. That cannot tell a mirror from the window
 * beside it, so there the driver has the benefit of the doubt, and both count in turn.
 */
export class HeadLooks {
  look: Look = "ahead";
  private looks: Look[] = [];
  private held_s = 0;

  /** `steering` is positive to the left. */
  follow(turn_deg: number, up_deg: number, steering: number, elapsed_s: number): void {
    const looks = looksAt(turn_deg, up_deg);
    if (looks.length === this.looks.length && looks.every((look) => this.looks.includes(look))) {
      this.held_s += elapsed_s;
    } else {
      this.looks = looks;
      this.held_s = 0;
    }
    const intoBend = Math.sign(turn_deg) * steering > BEND_STEERING && Math.abs(turn_deg) < TURN_DEG.shoulder;
    const inTurn = this.looks[Math.floor(this.held_s / IN_TURN_S) % looks.length] ?? "ahead";
    this.look = intoBend && inTurn !== "instruments" && this.held_s > INTO_BEND_S ? "ahead" : inTurn;
  }
}
