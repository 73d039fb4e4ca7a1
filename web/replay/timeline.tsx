import { minutes, said } from "../i18n";
import { replayWords } from "../i18n/replay";
import { PlayButton } from "../watching/parts";
import type { Replay } from "./replay";

/** The whole attempt as a slider, with its items under it and its faults on it. */
export function Timeline({ replay }: { replay: Replay }) {
  const { sheet, transport } = replay;
  return (
    <div class="timeline">
      <div class="clock">
        <PlayButton transport={transport} />
        <Clock replay={replay} />
      </div>
      <div class="span">
        {sheet.items.map(({ title, from_s, to_s }) => (
          <span
            key={from_s}
            class="item-span"
            title={said(title)}
            style={{ left: placeOf(replay, from_s), width: placeOf(replay, to_s - from_s) }}
          >
            <span>{said(title)}</span>
          </span>
        ))}
        <Slider replay={replay} />
        {sheet.faults.map((fault, index) => (
          <button
            type="button"
            key={fault}
            class="number"
            style={{ left: placeOf(replay, fault.t_s) }}
            aria-label={replayWords().fault(index + 1, said(fault.title))}
            onClick={() => replay.holdAt(fault.t_s)}
          >
            {index + 1}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Along the timeline or a plot, for a style. */
export function placeOf({ playback }: Replay, time_s: number): string {
  return `${Math.min(100, (100 * time_s) / playback.duration_s)}%`;
}

function Clock({ replay: { transport } }: { replay: Replay }) {
  const time_s = transport.time_s.value;
  return (
    <p>
      {minutes(time_s)}.{Math.floor(10 * time_s) % 10}
      <small class="note">{minutes(transport.duration_s)}</small>
    </p>
  );
}

function Slider({ replay }: { replay: Replay }) {
  const { time_s, duration_s } = replay.transport;
  return (
    <input
      type="range"
      max={Math.ceil(10 * duration_s) / 10}
      step={0.1}
      value={time_s.value}
      aria-label={replayWords().timeline}
      aria-valuetext={minutes(time_s.value)}
      onInput={(event) => replay.holdAt(event.currentTarget.valueAsNumber)}
    />
  );
}
