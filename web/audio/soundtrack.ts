import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Content, View } from "../core/types";
import { blinking } from "../drive/guidance";
import { settings } from "../drive/settings";
import { CarSounds } from "./car-sounds";
import { audioOutput } from "./output";
import { preload, speaking } from "./voice";

/** The car's share of its loudness while the examiner speaks. */
const UNDER_VOICE = 0.5;

/** Keeps the car's sounds in step with a drive, and has the lights questions ready, since they are timed. */
export function playSoundtrack(
  content: Content,
  view: ReadonlySignal<View | undefined>,
  paused: ReadonlySignal<boolean>,
): void {
  const audio = audioOutput();
  const sounds = audio && new CarSounds(audio.destination);
  effect(() => {
    if (view.value) {
      const { car, status } = view.value;
      const audible = settings.sound.value === "on" && !paused.value;
      const loudness = speaking.value ? UNDER_VOICE : 1;
      sounds?.play(car, content.cars[status.class], blinking(), audible ? loudness : 0);
    }
  });
  const onRoad = computed(() => view.value?.car.on_road === true);
  effect(() => {
    const language = settings.language.value;
    const questions = onRoad.value && settings.sound.value === "on" ? content.rules.road.questions : [];
    void preload(
      questions.map((question) => question[language]),
      language,
    );
  });
}
