import { host } from "@host";
import { useState } from "preact/hooks";
import { type Room, type RoomSettings, roomAddress } from "../../core/api";
import type { Weather } from "../../core/types";
import { words } from "../../i18n";
import { Choice } from "../widgets";

const BOT_COUNTS = [0, 2, 5, 10, 30, 63];
export const DENSITIES = [0, 0.25, 0.5, 1];
const GREATEST_SEED = 999_999;

/** A room's light, weather and traffic, in a few words. */
export function conditionsOf({ night, weather, density }: Room): string {
  const text = words().room;
  const level = DENSITIES.findIndex((least) => density <= least);
  return [
    night ? text.night : text.day,
    text.weathers[weather],
    text.withTraffic(text.densities[level] ?? ""),
  ].join(" · ");
}

/** It begins with the present room's settings. */
export function NewRoom({ like, hasTown }: { like: Room; hasTown: boolean }) {
  const text = words().room;
  const { collisions, bots, density, seed, night, weather, judge_looks, site } = like;
  const [wanted, setWanted] = useState<RoomSettings>({
    collisions,
    bots,
    density,
    seed,
    night,
    weather,
    judge_looks,
    site,
  });
  const [failure, setFailure] = useState<string>();
  const field = <Name extends keyof RoomSettings>(name: Name) => ({
    value: wanted[name],
    choose: (value: RoomSettings[Name]) => setWanted({ ...wanted, [name]: value }),
  });
  const open = (event: Event) => {
    event.preventDefault();
    host.createRoom(wanted).then(
      (room) => location.assign(roomAddress(room.id)),
      (cause: Error) => setFailure(cause.message),
    );
  };
  return (
    <form class="new-room" onSubmit={open}>
      <Choice label={text.time} options={either(text.day, text.night)} {...field("night")} />
      <Choice
        label={text.weather}
        options={Object.entries(text.weathers) as [Weather, string][]}
        {...field("weather")}
      />
      <Choice
        label={text.learners}
        options={either(text.passThrough, text.collide)}
        {...field("collisions")}
      />
      <Choice label={text.bots} options={BOT_COUNTS.map((count) => [count, count])} {...field("bots")} />
      {hasTown && (
        <>
          <Choice
            label={text.traffic}
            options={DENSITIES.map((share, level) => [share, text.densities[level]])}
            {...field("density")}
          />
          <Choice
            label={text.looks}
            options={either(text.notJudged, text.judged)}
            {...field("judge_looks")}
          />
          <label class="field">
            {text.seed}
            <input
              type="number"
              required
              min={0}
              max={Math.max(GREATEST_SEED, seed)}
              defaultValue={seed}
              onInput={(event) => field("seed").choose(event.currentTarget.valueAsNumber)}
            />
          </label>
          <p class="note">{text.seedNote}</p>
        </>
      )}
      <button type="submit" class="primary">
        {text.open}
      </button>
      {failure && (
        <p class="bad" role="alert">
          {text.failed} {failure}
        </p>
      )}
    </form>
  );
}

export function either(no: string, yes: string): [boolean, string][] {
  return [
    [false, no],
    [true, yes],
  ];
}
