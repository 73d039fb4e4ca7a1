import { computed, signal } from "@preact/signals";
import phrases from "../../content/guide/phrases.json";
import { hush, preload, speak } from "../audio/voice";
import type { Core } from "../core/core";
import { type Cue, type Guidance, predictWheels, setSightLines, takeGuidance } from "../core/guide";
import type { Language, LicenceClass } from "../core/types";
import { choice } from "../drive/kept";
import { seat } from "../drive/seat";
import { settings } from "../drive/settings";
import { said } from "../i18n";
import { BodyLines } from "../scene/car/lines";
import { mirrorCentre } from "../scene/car/mirror-mounts";
import { sightLines } from "../scene/car/sight-lines";
import { type GroundLine, GroundLines } from "../scene/ground-lines";
import type { Seat } from "../scene/seat";
import { wheelTracks } from "../watching/tracks";

/** Whether one item in the yard is practised with the guide. */
export const help = choice("help", ["guided", "alone"], "guided");

/** A gap is shown once it is narrow enough to matter. */
export const GAPS_M = { shown: 2, tight: 0.1 };
const SHOULDER_BEHIND_EYE_M = 0.1;
const MOST_STRETCHES = 128;

/** Shows and says what a core's tutor has for its driver. */
export class Guide {
  /** Undefined while there is nothing to guide. */
  readonly guidance = signal<Guidance | undefined>(undefined);
  /** The whole of it in one line, for a headset. */
  readonly caption = computed(() => captionOf(this.guidance.value));
  /** For the display's layers. */
  readonly marks = new GroundLines(MOST_STRETCHES);
  private fitted: { seat: Seat; licenceClass: LicenceClass } | undefined;
  private preloaded: Language | undefined;

  constructor(private readonly core: Core) {}

  /** Call it whenever the screens are told of the car. */
  follow(licenceClass: LicenceClass, aloud: boolean): void {
    this.fit(licenceClass);
    const guidance = takeGuidance(this.core);
    // What was said while nobody was listening may be long out of date.
    const cue = this.guidance.peek() ? guidance?.said : guidance?.pending;
    this.guidance.value = guidance;
    if (guidance && aloud && settings.sound.peek() === "on") {
      this.say(cue ?? null, settings.language.peek());
    }
  }

  clear(): void {
    this.guidance.value = undefined;
    this.marks.show([]);
  }

  /** Call it for each picture. */
  draw(): void {
    const guidance = this.guidance.peek();
    this.marks.show(
      guidance ? [...wheelTracks(predictWheels(this.core), [0.95, 0.45]), ...gapLines(guidance)] : [],
    );
  }

  /** Reference points depend on the car and on where the driver sits. */
  private fit(licenceClass: LicenceClass): void {
    if (this.fitted?.seat === seat.peek() && this.fitted.licenceClass === licenceClass) {
      return;
    }
    this.fitted = { seat: seat.peek(), licenceClass };
    const lines = new BodyLines(this.core.content.cars[licenceClass].shape);
    const { eye, leftMirrorEdge, bonnetLeft, bonnetRight } = sightLines(lines, seat.peek());
    setSightLines(this.core, {
      under_mirror: [leftMirrorEdge.x, leftMirrorEdge.y],
      over_bonnet_left: [bonnetLeft.x, bonnetLeft.y],
      over_bonnet_right: [bonnetRight.x, bonnetRight.y],
      mirror_m: mirrorCentre(lines, "left").x,
      shoulder_m: eye.x - SHOULDER_BEHIND_EYE_M,
    });
  }

  private say(cue: Cue | null, language: Language): void {
    if (cue) {
      // These are timed to the tenth of a second, and cannot wait their turn.
      if (cue.turns !== null || cue.phrase === "stop") {
        hush();
      }
      speak(phrases[cue.phrase][language], language);
    }
    if (this.preloaded !== language) {
      this.preloaded = language;
      void preload(
        Object.values(phrases).map((text) => text[language]),
        language,
      );
    }
  }
}

export function wordsFor({ phrase }: Cue): string {
  return said(phrases[phrase]);
}

function captionOf(guidance: Guidance | undefined): string | undefined {
  const { pending, upcoming } = guidance ?? {};
  if (pending) {
    return wordsFor(pending);
  }
  return upcoming ? `${upcoming.distance_m.toFixed(1)} m ▸ ${wordsFor(upcoming.cue)}` : undefined;
}

function gapLines({ gaps }: Guidance): GroundLine[] {
  return Object.values(gaps).flatMap((gap) =>
    gap && gap.width_m < GAPS_M.shown
      ? { points: gap.span, width_m: 0.05, colour: gap.width_m < GAPS_M.tight ? 0xff6b5e : 0x4fd68a }
      : [],
  );
}
