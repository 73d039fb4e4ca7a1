import { type BufferGeometry, Color, Group, type Texture } from "three";
import type { CarShape, DrawnUser, LicenceClass } from "../../core/types";
import { BodyBuilder, type Livery } from "../car/body";
import { farModel } from "../car/far-model";
import { BodyLines } from "../car/lines";
import { BUS, busModel } from "./bus";
import { Figures, type Finish, figureMaterial } from "./figures";
import { E_BIKE_WHEEL_M, eBikeModel, pedestrianModel, STRIDE_RADIUS_M } from "./people";

/** Of each model, in one picture. */
export const MOST_OF_A_MODEL = 160;
const NEAR_DETAIL = 0.4;

const TOWN_CAR: CarShape = {
  length_m: 4.5,
  width_m: 1.8,
  height_m: 1.5,
  wheelbase_m: 2.7,
  rear_overhang_m: 0.9,
  track_m: 1.56,
  tyre_width_m: 0.22,
  wheel_radius_m: 0.32,
};

const colours = (...hexes: number[]) => hexes.map((hex) => new Color(hex));
/** Training cars are pale; a little variety helps to tell them apart. */
const TRAINING = colours(0xffffff, 0xb4d2f0, 0xf5e2a0, 0xc4c8cc, 0xb4e0c4, 0xf2bcb0);
const CLOTHES = colours(0xc2453a, 0xeceae4, 0x3f74b0, 0xe0b040, 0x4a8464, 0xd890a4, 0xb89a74, 0x7468a0);
const PAINTS: Record<DrawnUser["kind"], Color[]> = {
  C1: TRAINING,
  C2: TRAINING,
  car: colours(0xffffff, 0x23262b, 0xb01e1e, 0xaeb4bb, 0x1f4f9c, 0xf4f1e8, 0x1f9c8c, 0x8a7358),
  bus: colours(0x1e9c5a, 0x1f74c8, 0xd23a2a),
  "e-bike": CLOTHES,
  pedestrian: CLOTHES,
};
export const WHITE = new Color();

export function paintOf({ kind, variant }: DrawnUser): Color {
  return PAINTS[kind][variant % PAINTS[kind].length] ?? WHITE;
}

export interface Model {
  figures: Figures;
  /** It is stretched from this length and width to each user's own. */
  size_m: [number, number];
  wheel_radius_m: number;
}

/** A model for every kind of road user, each about the ground under its middle. */
export class Models extends Group {
  readonly own: Record<LicenceClass, Model>;
  readonly near: Record<DrawnUser["kind"], Model>;
  readonly farCar: Model;
  readonly ghost: Model;

  constructor(lines: Record<LicenceClass, BodyLines>, sky: Texture) {
    super();
    const model = (
      geometry: BufferGeometry,
      finish: Finish,
      size_m: Model["size_m"],
      wheel_radius_m: number,
    ) => {
      const figures = new Figures(geometry, figureMaterial(finish, sky), MOST_OF_A_MODEL);
      this.add(figures);
      return { figures, size_m, wheel_radius_m };
    };
    const car = ({ shape, middle }: BodyLines, geometry: BufferGeometry, finish: Finish = "glossy") =>
      model(centred(geometry, middle), finish, [shape.length_m, shape.width_m], shape.wheel_radius_m);
    const own = (body: BodyLines) => car(body, new BodyBuilder(body, 1, "training").opaque());
    const near = (body: BodyLines, livery: Livery) =>
      car(body, new BodyBuilder(body, NEAR_DETAIL, livery).model());
    const townCar = new BodyLines(TOWN_CAR);
    const learner = near(lines.C2, "training");

    this.own = { C1: own(lines.C1), C2: own(lines.C2) };
    this.near = {
      C1: learner,
      C2: learner,
      car: near(townCar, "private"),
      bus: model(busModel(), "glossy", [BUS.length_m, BUS.width_m], BUS.wheel_radius_m),
      "e-bike": model(eBikeModel(), "matt", [1.8, 0.7], E_BIKE_WHEEL_M),
      pedestrian: model(pedestrianModel(), "matt", [0.5, 0.5], STRIDE_RADIUS_M),
    };
    this.farCar = car(townCar, farModel(townCar));
    this.ghost = car(townCar, farModel(townCar), "ghost");
  }
}

/** A car is built about its rear axle. */
function centred(model: BufferGeometry, middle: number): BufferGeometry {
  const hinges = model.getAttribute("hinge");
  for (let index = 0; index < hinges.count; index++) {
    hinges.setX(index, hinges.getX(index) - middle);
  }
  return model.translate(-middle, 0, 0);
}
