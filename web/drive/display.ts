import { Group } from "three";
import type { Conditions } from "../core/types";
import { MIRROR_NAMES, type MirrorName } from "../scene/car/mirror-mounts";
import type { Feed, Frame } from "../scene/frame";
import { QualityChooser } from "../scene/quality";
import { Stage } from "../scene/stage";
import { placeOf } from "../screens/orientation";
import type { Drive } from "./drive";
import { blinking, wayAhead } from "./guidance";
import { seat } from "./seat";
import { settings } from "./settings";
import type { Site } from "./venue";

const HEADSET_FRAME_S = 1 / 90;

/** Draws a picture in every frame: the empty site until there is a drive, and then the drive. */
export class Display {
  drive: Drive | undefined;
  /** While set, its frames are shown in place of the drive. */
  feed: Feed | undefined;
  /** While set, nothing is drawn. */
  resting = false;
  /** What others add to the scene, in the site's coordinates. */
  readonly layers = new Group();
  /** Built when first needed. */
  stage: Stage | undefined;
  /** Phones and tablets seldom keep up with the highest preset, and would be warm by the time that was known. */
  private readonly chooser = new QualityChooser(matchMedia("(pointer: coarse)").matches ? "medium" : "high");
  /** Without a graphics card a picture takes seconds, so tests ask for each one that they need. */
  private readonly manual = new URLSearchParams(location.search).get("frames") === "manual";
  private conditions: Conditions;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly context: WebGL2RenderingContext,
    private readonly venue: Site & { room: Conditions },
  ) {
    this.conditions = venue.room;
    this.awaitFrame();
  }

  /** The browser, or a headset, is ready for another picture. */
  tick(elapsed_s: number): void {
    if (!this.manual && !this.resting) {
      this.draw(elapsed_s);
    }
  }

  /** One picture, `elapsed_s` after the last. */
  draw(elapsed_s: number): void {
    const graphics = settings.graphics.value;
    this.canvas.hidden = graphics === "off";
    if (graphics === "off") {
      return;
    }
    const stage = this.openStage();
    const quality = this.chooser.choose(graphics, elapsed_s, stage.headset && HEADSET_FRAME_S);
    const frame = this.feed ? this.feed(elapsed_s) : this.liveFrame();
    this.conditions = frame?.conditions ?? this.conditions;
    if (!frame) {
      stage.drawSite(this.conditions, quality, elapsed_s);
      return;
    }
    const picture = {
      ...frame,
      conditions: this.conditions,
      view: frame.view ?? settings.view.value,
      mirrorsDown: frame.mirrorsDown ?? settings.mirrors.value === "down",
      seat: seat.value,
      blink: blinking(),
      insets: stage.headset ? new Map() : findInsets(this.canvas),
    };
    stage.draw(picture, quality, elapsed_s);
  }

  openStage(): Stage {
    const { core, aerial } = this.venue;
    this.stage ??= new Stage(this.context, core.content, this.conditions, aerial, this.layers);
    return this.stage;
  }

  /** The own drive, as it is now. */
  liveFrame(): Frame | undefined {
    const { core } = this.venue;
    this.drive?.session.pump();
    this.drive?.guide.draw();
    const view = this.drive?.session.view.value;
    const [own, ...others] = view ? core.users() : [];
    if (!view || !own) {
      return undefined;
    }
    return {
      car: core.car(),
      own,
      others,
      signals: core.signals(),
      nameOf: (id) => view.roster.find((entry) => entry.id === id)?.name,
      conditions: view.conditions,
      way: wayAhead(core.content, view.status),
    };
  }

  private awaitFrame(last_ms?: number): void {
    requestAnimationFrame((time_ms) => {
      if (!this.stage?.headset) {
        this.tick((time_ms - (last_ms ?? time_ms)) / 1000);
      }
      this.awaitFrame(time_ms);
    });
  }
}

/** The style sheet lays out the mirrors' frames, and their pictures are drawn wherever those are. */
function findInsets(canvas: HTMLCanvasElement): Map<MirrorName, DOMRect> {
  const insets = new Map<MirrorName, DOMRect>();
  for (const name of MIRROR_NAMES) {
    const frame = document.getElementById(`${name}-mirror`);
    if (frame) {
      const { x, y, width, height } = placeOf(frame);
      const origin = placeOf(canvas);
      insets.set(name, new DOMRect(x - origin.x, y - origin.y, width, height));
    }
  }
  return insets;
}
