// What a replay and a demonstration share.

import type { Signal } from "@preact/signals";
import { settings } from "../drive/settings";
import { words } from "../i18n";
import { replayWords } from "../i18n/replay";
import type { ViewName } from "../scene/viewpoint";
import { Choice, Setting } from "../screens/widgets";
import type { Transport } from "./transport";
import "./watching.css";

export function PlayButton({ transport }: { transport: Transport }) {
  const playing = transport.playing.value;
  const { play, pause } = replayWords();
  return (
    <button
      type="button"
      class="play primary"
      aria-label={playing ? pause : play}
      onClick={() => transport.toggle()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={playing ? "M6 4h4v16H6zM14 4h4v16h-4z" : "M7 4l13 8-13 8z"} />
      </svg>
    </button>
  );
}

export function SpeedChoice({ transport, speeds }: { transport: Transport; speeds: number[] }) {
  const choose = (speed: number) => {
    transport.speed.value = speed;
  };
  return (
    <Choice
      label={replayWords().speed}
      options={speeds.map((speed) => [speed, `${speed}×`])}
      value={transport.speed.value}
      choose={choose}
    />
  );
}

export function ViewChoice({ view }: { view: Signal<ViewName> }) {
  const { settings: text } = words();
  return <Setting label={text.view} names={text.views} setting={view} />;
}

/** The display draws the door mirrors in these. */
export function MirrorFrames() {
  return settings.graphics.value === "off" ? null : (
    <>
      <div id="left-mirror" class="mirror-frame" />
      <div id="right-mirror" class="mirror-frame" />
    </>
  );
}
