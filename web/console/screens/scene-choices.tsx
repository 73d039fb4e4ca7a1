import type { Weather } from "../../core/types";
import { words as pageWords } from "../../i18n";
import { DENSITIES, either } from "../../screens/menu/new-room";
import { Choice } from "../../screens/widgets";
import type { Desk } from "../desk";
import type { Scene } from "../types";
import { words } from "../words";

/** The room's light, weather and traffic. */
export function SceneChoices({ desk }: { desk: Desk }) {
  const text = pageWords().room;
  const { scene } = desk.line.lesson.value;
  const field = <Name extends keyof Scene>(name: Name) => ({
    value: scene[name],
    choose: (value: Scene[Name]) => desk.changeScene({ [name]: value }),
  });
  return (
    <section class="scene panel" aria-label={words().scene.title}>
      <Choice label={text.time} options={either(text.day, text.night)} {...field("night")} />
      <Choice
        label={text.weather}
        options={Object.entries(text.weathers) as [Weather, string][]}
        {...field("weather")}
      />
      {desk.venue.core.content.lanes.length > 0 && (
        <Choice
          label={text.traffic}
          options={DENSITIES.map((share, level) => [share, text.densities[level]])}
          {...field("density")}
        />
      )}
      <p class="note">{words().scene.note}</p>
    </section>
  );
}
