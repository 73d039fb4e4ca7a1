import type { Content, DrawnUser } from "../../core/types";
import type { Pen } from "../../scene/canvas";
import type { Sight } from "../desk";
import type { Learner } from "../types";
import { type Bounds, boundsOf, eased } from "./bounds";
import { Ground } from "./ground";

const CLOSE_UP_M = 34;
const LEAST_CAR_PX = 13;
const LABEL_PX = 12;
const LONGEST_LABEL_PX = 90;
const REACH_PX = 24;

export interface PlanFrame {
  users: DrawnUser[];
  learners: Learner[];
  chosen: number;
  sight: Sight;
}

interface Spot {
  learner: Learner;
  x: number;
  y: number;
}

/** The site from above, north up, with everybody on it. It moves smoothly to what is to be seen. */
export class Plan {
  private readonly ground: Ground;
  private shown: Bounds | undefined;
  /** Where the learners were last drawn, in CSS pixels. */
  private spots: Spot[] = [];

  constructor(content: Content) {
    this.ground = new Ground(content);
  }

  draw(pen: Pen, frame: PlanFrame): void {
    const { canvas } = pen;
    const { clientWidth: width, clientHeight: height } = canvas;
    // Setting a size clears the canvas too.
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const cars = new Map(frame.users.map((user) => [user.id, user]));
    const wanted = this.wanted(frame, cars);
    this.shown = this.shown ? eased(this.shown, wanted, 0.3) : wanted;
    const { x, y, width_m, height_m } = this.shown;
    const scale = Math.min(width / width_m, height / height_m);

    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.save();
    pen.transform(scale, 0, 0, -scale, width / 2 - scale * x, height / 2 + scale * y);
    this.ground.draw(pen, 1 / scale);
    const learners = new Map(frame.learners.map((learner) => [learner.id, learner]));
    // Backwards, so that the learners lie over the traffic.
    for (const user of [...frame.users].reverse()) {
      const learner = learners.get(user.id);
      pen.fillStyle = learner ? colourOf(learner, frame.chosen) : "#8494aa";
      drawCar(pen, user, (learner ? LEAST_CAR_PX : 3) / scale);
    }
    pen.restore();

    this.spots = frame.learners.flatMap((learner) => {
      const [east, north] = cars.get(learner.id)?.position ?? [];
      return east === undefined || north === undefined
        ? []
        : [{ learner, x: width / 2 + scale * (east - x), y: height / 2 - scale * (north - y) }];
    });
    writeNames(pen, this.spots, frame.chosen, Math.max(LEAST_CAR_PX, 4 * scale) / 2);
  }

  /** The learner who is drawn nearest to a point, if near enough. */
  learnerAt(x: number, y: number): Learner | undefined {
    const distance = (spot: Spot) => Math.hypot(spot.x - x, spot.y - y);
    const near = this.spots.filter((spot) => distance(spot) < REACH_PX);
    return near.sort((one, other) => distance(one) - distance(other))[0]?.learner;
  }

  private wanted({ learners, chosen, sight }: PlanFrame, cars: Map<number, DrawnUser>): Bounds {
    const placesOf = (some: Learner[]) => some.map(({ id }) => cars.get(id)?.position.slice(0, 2) ?? []);
    const close = boundsOf(placesOf(learners.filter(({ id }) => id === chosen)), CLOSE_UP_M / 2);
    if (close && (sight === "close" || sight === "ride")) {
      return close;
    }
    const inYard = learners.some(({ status }) => status.subject === "yard");
    const round = boundsOf([...placesOf(learners), ...(inYard ? this.ground.yard : [])], inYard ? 8 : 80);
    return (sight !== "site" && round) || this.ground.whole;
  }
}

function colourOf({ id, status, link, bot }: Learner, chosen: number): string {
  if (id === chosen) {
    return "#ffc83d";
  }
  if (bot || link === "lost" || link === "paused") {
    return "#a3b2c6";
  }
  return { undecided: "#5aa9ff", passed: "#4fd68a", failed: "#ff6b5e" }[status.verdict];
}

/** To scale, unless that is shorter than `least_m`; with a pointed nose. */
function drawCar(pen: Pen, { position, attitude, length_m, width_m }: DrawnUser, least_m: number): void {
  const growth = Math.max(1, least_m / length_m);
  pen.save();
  pen.translate(position[0], position[1]);
  pen.rotate(2 * Math.atan2(attitude[2], attitude[3]));
  pen.scale((growth * length_m) / 2, (growth * width_m) / 2);
  pen.fill(CAR);
  pen.restore();
}

const CAR = new Path2D("M-1-1H.7L1-.5V.5L.7 1H-1Z");

/** Each above its car, below it or to a side: wherever it covers no other. The chosen learner's goes first. */
function writeNames(pen: Pen, spots: Spot[], chosen: number, gap_px: number): void {
  const taken: [x: number, y: number, half: number][] = [];
  pen.font = `600 ${LABEL_PX}px ${getComputedStyle(pen.canvas).fontFamily}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = "#0e1a2b";
  pen.lineWidth = 3;
  pen.lineJoin = "round";
  const isChosen = (spot: Spot) => Number(spot.learner.id === chosen);
  for (const { learner, x, y } of [...spots].sort((one, other) => isChosen(other) - isChosen(one))) {
    const half = Math.min(pen.measureText(learner.name).width, LONGEST_LABEL_PX) / 2;
    const up = gap_px + 0.7 * LABEL_PX;
    const across = gap_px + half + 3;
    const places: [number, number][] = [
      [x, y - up],
      [x, y + up],
      [x + across, y],
      [x - across, y],
    ];
    const place = places.find(([left, top]) =>
      taken.every(
        (other) => Math.abs(other[0] - left) > other[2] + half + 2 || Math.abs(other[1] - top) > LABEL_PX,
      ),
    );
    if (place) {
      taken.push([...place, half]);
      pen.fillStyle = learner.id === chosen ? "#ffc83d" : "#f1f5fa";
      pen.strokeText(learner.name, ...place, LONGEST_LABEL_PX);
      pen.fillText(learner.name, ...place, LONGEST_LABEL_PX);
    }
  }
}
