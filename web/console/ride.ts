import type { DrawnUser } from "../core/types";
import { Display } from "../drive/display";
import { wayAhead } from "../drive/guidance";
import type { Frame } from "../scene/frame";
import { openGraphics } from "../scene/stage";
import type { Desk } from "./desk";

/** As far as a learner is sent the traffic. */
const SIGHT_M = 200;

/** Draws the chosen learner's view on a canvas from now on. Undefined if the browser cannot. */
export function showRide(canvas: HTMLCanvasElement, desk: Desk): Display | undefined {
  const context = openGraphics(canvas);
  if (!context) {
    return undefined;
  }
  const display = new Display(canvas, context, desk.venue);
  display.feed = () => rideFrame(desk);
  return display;
}

function rideFrame({ line: { core }, learners, chosen, venue }: Desk): Frame | undefined {
  core.advance();
  const ride = core.ride();
  const users = core.users();
  const own = users.find(({ id }) => id === ride?.id);
  if (!ride || !own) {
    return undefined;
  }
  const inSight = ({ position: [x, y] }: DrawnUser) =>
    Math.hypot(x - own.position[0], y - own.position[1]) < SIGHT_M;
  return {
    car: ride.car,
    own,
    others: users.filter((user) => user !== own && inSight(user)),
    signals: core.signals(),
    conditions: ride.conditions,
    nameOf: (id) => learners.value.find((learner) => learner.id === id)?.name,
    way: chosen.value && wayAhead(venue.core.content, chosen.value.status),
    mirrorsDown: ride.car.gear === "R",
  };
}
