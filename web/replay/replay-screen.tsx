import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { said, words } from "../i18n";
import { replayWords } from "../i18n/replay";
import { VIEWS } from "../scene/viewpoint";
import { FaultEntry } from "../screens/sheet/fault-entry";
import { isScored } from "../screens/sheet/sheet-body";
import { LanguageSwitch } from "../screens/widgets";
import { MirrorFrames, SpeedChoice, ViewChoice } from "../watching/parts";
import { drivingAddress, practiceAddress } from "./address";
import { Plots } from "./plots";
import type { Replay } from "./replay";
import { Timeline } from "./timeline";
import "./replay.css";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const STEP_S = 1;
const DEG_PER_PX = 0.4;

export function ReplayScreen({ replay, canvas }: { replay: Replay; canvas: HTMLCanvasElement }) {
  const text = replayWords();
  useLayoutEffect(() => document.documentElement.classList.add("replaying"), []);
  useEffect(() => listenToKeys(replay), [replay]);
  return (
    <main class="replay">
      <div class="viewer">
        <Picture replay={replay} canvas={canvas} />
        <Timeline replay={replay} />
      </div>
      <div class="details">
        <Heading replay={replay} />
        <div class="watch-bar">
          <SpeedChoice transport={replay.transport} speeds={SPEEDS} />
          <ViewChoice view={replay.view} />
          {replay.view.value === "chase" && <Angle replay={replay} />}
          <p class="legend note">
            <i class="front" /> {text.tracks.front} <i class="rear" /> {text.tracks.rear}
          </p>
        </div>
        <Faults replay={replay} />
        <Plots replay={replay} />
      </div>
    </main>
  );
}

function Picture({ replay, canvas }: { replay: Replay; canvas: HTMLCanvasElement }) {
  const frame = useRef<HTMLDivElement>(null);
  const draggedFrom = useRef(0);
  useLayoutEffect(() => frame.current?.prepend(canvas), [canvas]);
  const drag = ({ buttons, clientX, type }: PointerEvent) => {
    if (buttons !== 0 && type === "pointermove" && replay.view.value === "chase") {
      const turned_deg = replay.around_deg.value - DEG_PER_PX * (clientX - draggedFrom.current);
      replay.around_deg.value = ((turned_deg + 540) % 360) - 180;
    }
    draggedFrom.current = clientX;
  };
  return (
    <div
      ref={frame}
      class="picture"
      role="img"
      aria-label={replayWords().picture}
      onPointerDown={drag}
      onPointerMove={drag}
    >
      {replay.view.value === "driver" && <MirrorFrames />}
      <FaultCaption replay={replay} />
    </div>
  );
}

function FaultCaption({ replay }: { replay: Replay }) {
  const fault = replay.sheet.faults[replay.faultInHand.value];
  const happened = fault && replay.transport.time_s.value >= Math.min(fault.t_s, replay.playback.duration_s);
  return happened ? <p class="caption fault">{said(fault.title)}</p> : null;
}

function Angle({ replay }: { replay: Replay }) {
  const turn = (event: Event) => {
    replay.around_deg.value = (event.currentTarget as HTMLInputElement).valueAsNumber;
  };
  return (
    <label class="angle note">
      {replayWords().angle}
      <input type="range" min={-180} max={180} step={5} value={replay.around_deg.value} onInput={turn} />
    </label>
  );
}

function Heading({ replay: { sheet, content } }: { replay: Replay }) {
  const text = words();
  const exercise = sheet.item ? said(content.titles[sheet.item]) : text.modes[sheet.mode];
  return (
    <header>
      <h1>
        {replayWords().title} · <bdi>{sheet.name}</bdi>
      </h1>
      <LanguageSwitch />
      <button type="button" onClick={leave}>
        {text.close}
      </button>
      <p class="note">
        {text.subjects[sheet.subject]} · {sheet.class} · {exercise} ·{" "}
        <b class={`outcome ${sheet.outcome}`}>
          {text.outcomes[sheet.outcome]} {isScored(sheet.outcome) && sheet.score}
        </b>
      </p>
    </header>
  );
}

function Faults({ replay }: { replay: Replay }) {
  const text = replayWords();
  const { sheet, content } = replay;
  return (
    <section class="fault-list" aria-label={text.faults}>
      {sheet.faults.length === 0 && <p class="good">{words().sheet.clean}</p>}
      <ol class="faults">
        {sheet.faults.map((fault, index) => (
          <FaultEntry
            key={fault}
            fault={fault}
            number={index + 1}
            current={index === replay.faultInHand.value}
          >
            <button type="button" onClick={() => replay.showFault(index)}>
              {text.watchFault}
            </button>
            <a class="button" href={practiceAddress(fault.practise, sheet.class)}>
              {text.practise(said(content.titles[fault.practise]))}
            </a>
          </FaultEntry>
        ))}
      </ol>
      <p class="keys note">{text.keys}</p>
    </section>
  );
}

/** Back to the sheet or the list that it was opened from, if there was one. */
function leave(): void {
  if (document.referrer.startsWith(`${location.origin}/`) && history.length > 1) {
    history.back();
  } else {
    location.assign(drivingAddress());
  }
}

function listenToKeys(replay: Replay): () => void {
  const { transport, view } = replay;
  const deeds: Record<string, () => void> = {
    Space: () => transport.toggle(),
    ArrowLeft: () => replay.holdAt(transport.now() - STEP_S),
    ArrowRight: () => replay.holdAt(transport.now() + STEP_S),
    BracketLeft: () => replay.stepToFault(-1),
    BracketRight: () => replay.stepToFault(1),
    KeyV: () => {
      view.value = VIEWS[VIEWS.indexOf(view.value) + 1] ?? VIEWS[0];
    },
    Escape: leave,
  };
  const press = (event: KeyboardEvent) => {
    // A button keeps its space bar, and a slider its arrows.
    const kept = event.code === "Space" ? "button" : event.code.startsWith("Arrow") && "input";
    const theirs = kept && event.target instanceof Element && event.target.matches(kept);
    const deed = deeds[event.code];
    if (deed && !theirs && !event.ctrlKey && !event.altKey && !event.metaKey) {
      event.preventDefault();
      deed();
    }
  };
  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
