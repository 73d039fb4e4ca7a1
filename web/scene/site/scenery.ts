import { Group, MathUtils, MeshLambertMaterial, Vector3 } from "three";
import type { Aerial } from "../../core/aerial";
import type { Content, PropKind, SignalState } from "../../core/types";
import { keepOutOfMirrors } from "../layers";
import type { Air } from "../light/air";
import type { Glows } from "../light/glows";
import type { Quality } from "../quality";
import { Buildings } from "./buildings";
import { furnitureGeometry, lanternOf } from "./furniture";
import { Grass } from "./grass";
import { Ground } from "./ground";
import { Signals } from "./signals";
import { makeSigns } from "./signs";
import { Tiles } from "./tiles";
import { Trees } from "./trees";

/** What is in reach is worked out again after this far. */
const REFRESH_M = 12;
const LANTERNS_M = 320;

/** A site, and everything that stands on it. */
export class Scenery extends Group {
  readonly lanterns: Vector3[];
  private readonly trees: Trees;
  private readonly grass: Grass | undefined;
  private readonly signals: Signals;
  private reach = { eye: new Vector3(), depth_m: 0, trees: 0 };

  constructor(
    { meshes, props }: Content,
    private readonly air: Air,
    aerial: Aerial | undefined,
  ) {
    super();
    MathUtils.seededRandom(1);
    const ofKind = (...kinds: PropKind[]) => props.filter((prop) => kinds.includes(prop.kind));
    const plain = new MeshLambertMaterial({ vertexColors: true });
    const buildings = new Buildings(ofKind("building"), air);
    const roofs = new Tiles(buildings.trim(), plain);
    const furniture = new Tiles(furnitureGeometry(props), plain, 0.45);
    roofs.castShadow = furniture.castShadow = true;
    this.lanterns = ofKind("lamp").map(lanternOf);
    this.trees = new Trees(ofKind("tree"), air);
    this.signals = keepOutOfMirrors(new Signals(ofKind("signal", "walk-signal")));
    const signs = keepOutOfMirrors(makeSigns(props, air));
    const ground = new Ground(meshes, air, aerial);
    this.add(ground, buildings, roofs, furniture, signs, this.trees, this.signals);
    // Under a photograph, what the site takes for grass may be anything.
    if (!aerial) {
      this.grass = keepOutOfMirrors(new Grass(meshes, ground.patches, air));
      this.add(this.grass);
    }
  }

  /** Leaves out what is further from the eye than its kind is worth drawing. */
  keepWithin({ direct: { depth_m }, grass }: Quality, eye: Vector3, elapsed_s: number): void {
    this.grass?.growRound(eye, grass, elapsed_s);
    if (depth_m === this.reach.depth_m && eye.distanceTo(this.reach.eye) < REFRESH_M) {
      return;
    }
    this.traverse((part) => part instanceof Tiles && part.keepWithin(depth_m, eye));
    const seen_m = Math.min(depth_m, this.air.climate.visibility_m + REFRESH_M);
    this.reach = { eye: eye.clone(), depth_m, trees: this.trees.keepWithin(seen_m, eye) };
  }

  showTrees(most: number): void {
    this.trees.showNearest(Math.min(most, this.reach.trees));
  }

  showLights(signals: SignalState[], eye: Vector3, glows: Glows): void {
    this.signals.show(signals, eye, glows);
    for (const lantern of this.air.climate.night ? this.lanterns : []) {
      // They fade with distance, or a long street's would outshine its signals.
      glows.shine(lantern, 0xffd9a0, 1.1, 1 - lantern.distanceTo(eye) / LANTERNS_M);
    }
  }
}
