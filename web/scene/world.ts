import { Box3, type Object3D, Scene, Sphere, Vector3, type WebGLRenderer } from "three";
import type { Aerial } from "../core/aerial";
import { pairs } from "../core/points";
import type { Conditions, Content, DrawnUser, LicenceClass } from "../core/types";
import type { Picture } from "./frame";
import { keepOutOfMirrors } from "./layers";
import { Air } from "./light/air";
import { Glows } from "./light/glows";
import { Lamplight } from "./light/lamplight";
import { Rain } from "./light/rain";
import { Sky } from "./light/sky";
import { NameTags } from "./name-tags";
import { OwnCar } from "./own-car";
import type { Quality } from "./quality";
import { Scenery } from "./site/scenery";
import { WayMarks } from "./site/way";
import { Crowd, isLearner } from "./users/crowd";

/** A car nearer than this would be in the driver's lap, as happens where cars pass through each other. */
const CROWDING_M = 1.5;
/** Shadows are cast round a point this far ahead of the car. */
const SHADOWS_AHEAD_M = 25;

/** A site, its sky, and those who use its roads. */
export class World extends Scene {
  /** What is shown from the air while nobody is driving. */
  readonly showpiece: Sphere;
  private readonly air: Air;
  private readonly sky: Sky;
  private readonly scenery: Scenery;
  private readonly glows: Glows;
  private readonly rain: Rain;
  private readonly lamplight: Lamplight;
  private readonly crowd: Crowd;
  private readonly tags = new NameTags();
  private readonly way = keepOutOfMirrors(new WayMarks());
  private readonly ownCars = new Map<LicenceClass, OwnCar>();
  /** Of the latest picture, nearest first; and those of them who might be in a mirror. */
  private others: DrawnUser[] = [];
  private behind: DrawnUser[] = [];

  constructor(
    private readonly content: Content,
    conditions: Conditions,
    aerial: Aerial | undefined,
    layers: Object3D,
  ) {
    super();
    // Stage works the matrices out once for all the views of a picture.
    this.matrixWorldAutoUpdate = this.matrixAutoUpdate = false;
    this.air = new Air(conditions);
    this.sky = new Sky(this);
    this.scenery = new Scenery(content, this.air, aerial);
    this.glows = new Glows(this.air);
    this.rain = keepOutOfMirrors(new Rain(this.air));
    this.crowd = new Crowd(content.cars, this.sky.dome.texture);
    this.showpiece = showpieceOf(content);
    this.add(this.sky, this.scenery, this.crowd, this.glows, this.rain, this.tags, this.way);
    this.lamplight = new Lamplight(this.scenery.lanterns, this.air);
    this.lamplight.shineOn(this);
    this.add(layers);
  }

  get visibility_m(): number {
    return this.air.climate.visibility_m;
  }

  /** For a new preset, or a context that has been restored. */
  prepare(renderer: WebGLRenderer, quality: Quality): void {
    this.sky.paint(renderer, this.air.climate, quality);
  }

  /** Says whether the sky must be prepared again. */
  begin(conditions: Conditions, elapsed_s: number): boolean {
    const changed = this.air.change(conditions);
    this.air.pass(elapsed_s);
    this.rain.fall(elapsed_s);
    this.glows.empty();
    for (const car of this.ownCars.values()) {
      car.visible = false;
    }
    return changed;
  }

  /** Built when first needed. */
  showOwnCar(picture: Picture, elapsed_s: number): OwnCar {
    const { manual } = picture.car;
    const name = manual ? "C1" : "C2";
    let car = this.ownCars.get(name);
    if (!car) {
      car = new OwnCar(this.content.cars[name], manual, this.air, this.sky.dome.texture);
      this.ownCars.set(name, car);
      this.add(car);
    }
    car.visible = true;
    car.show(picture, elapsed_s);
    return car;
  }

  arrangeEmpty(eye: Vector3, quality: Quality, elapsed_s: number): void {
    const { center } = this.showpiece;
    this.sky.follow(center.clone().lerp(eye, 0.4).setZ(center.z));
    this.scenery.keepWithin(quality, center, elapsed_s);
    this.scenery.showTrees(quality.direct.trees);
    this.scenery.showLights([], center, this.glows);
    this.crowd.empty();
    this.lamplight.aim([]);
    this.tags.show([]);
    this.way.show(undefined);
  }

  /** All that is the same in the mirrors as in the direct view. */
  arrange(picture: Picture, car: OwnCar, eye: Vector3, quality: Quality, elapsed_s: number): void {
    const { own, blink } = picture;
    this.others = nearestFirst(picture.others, own, this.visibility_m);
    this.behind = behind(this.others, car);
    const everyone = [own, ...this.others];
    this.sky.follow(new Vector3(SHADOWS_AHEAD_M, 0, 0).applyMatrix4(car.matrix));
    this.scenery.keepWithin(quality, eye, elapsed_s);
    this.scenery.showLights(picture.signals, eye, this.glows);
    this.crowd.move(everyone, elapsed_s);
    this.crowd.shine(everyone, { night: this.air.climate.night, blink }, eye, this.glows);
    // Beams cast no shadows, so a follower's would shine straight through the own car.
    const followers = new Set(this.behind);
    this.lamplight.aim(everyone.filter((user) => !followers.has(user)));
    this.tags.show(this.others.filter(isLearner), picture.nameOf);
    this.way.show(picture.way);
  }

  /** Shows as much as one kind of view has room for. */
  fill(view: "direct" | "mirrors", { own, blink }: Picture, car: OwnCar, quality: Quality): void {
    const { trees, users, fineCars } = quality[view];
    this.scenery.showTrees(trees);
    this.crowd.empty();
    this.crowd.showOwn(own, car.door_rad, blink);
    this.crowd.showOthers((view === "direct" ? this.others : this.behind).slice(0, users), fineCars, blink);
  }
}

/** The yard or, in a site that has none, the first street. */
function showpieceOf({ paving, lanes, meshes }: Content): Sphere {
  const outlines = paving.length > 0 ? paving : lanes.slice(0, 1).map((lane) => lane.centre);
  const corners = outlines.flatMap(pairs).map(([x, y]) => new Vector3(x, y, 0));
  const sphere = new Box3().setFromPoints(corners).getBoundingSphere(new Sphere());
  sphere.radius = Math.max(sphere.radius, 100);
  // A yard is at height 0, but a street may be high on a hillside, which the flight must clear.
  sphere.center.z = paving.length > 0 ? 0 : highestGround(meshes, sphere);
  return sphere;
}

function highestGround(meshes: Content["meshes"], { center, radius }: Sphere): number {
  const corner = new Vector3();
  let highest_m = 0;
  for (const { positions } of meshes) {
    for (let offset = 0; offset < positions.length; offset += 3) {
      const { x, y, z } = corner.fromArray(positions, offset);
      if (z > highest_m && Math.hypot(x - center.x, y - center.y) < radius) {
        highest_m = z;
      }
    }
  }
  return highest_m;
}

function nearestFirst(users: DrawnUser[], own: DrawnUser, visibility_m: number): DrawnUser[] {
  const [x, y] = own.position;
  return users
    .map((user) => ({ user, distance_m: Math.hypot(user.position[0] - x, user.position[1] - y) }))
    .filter(
      ({ user, distance_m }) =>
        distance_m < 1.5 * visibility_m && (!isLearner(user) || distance_m > CROWDING_M),
    )
    .sort((a, b) => a.distance_m - b.distance_m)
    .map(({ user }) => user);
}

function behind(users: DrawnUser[], { matrix, lines }: OwnCar): DrawnUser[] {
  const toCar = matrix.clone().invert();
  const place = new Vector3();
  return users.filter((user) => {
    const { x, y } = place.fromArray(user.position).applyMatrix4(toCar);
    return Math.abs(y) < lines.nose + user.length_m - x;
  });
}
