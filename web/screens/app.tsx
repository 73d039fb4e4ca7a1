import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Drive } from "../drive/drive";
import type { Problem } from "../drive/problem";
import type { Venue } from "../drive/venue";
import { words } from "../i18n";
import { deviceInUse } from "../input/device";
import { touchShown } from "../input/touch/shown";
import { CoachOverOverlay, Hud } from "./hud/hud";
import { Menu } from "./menu/menu";
import { onDemand } from "./on-demand";
import { keepInLandscape } from "./orientation";
import { ProblemNotice } from "./problem-notice";
import { SeatPanel } from "./seat/seat-panel";
import { ScoreSheet } from "./sheet/score-sheet";
import { TouchHud } from "./touch/touch-hud";
import { Welcome } from "./welcome";
import "./styles/base.css";
import "./styles/welcome.css";
import "./styles/hud.css";
import "./styles/instruments.css";
import "./styles/menu.css";
import "./styles/sheet.css";
import "./styles/screen.css";
import "./touch/pads.css";
import "./touch/top.css";
import "./touch/left-thumb.css";
import "./touch/right-thumb.css";

export type Screen =
  | { kind: "loading" }
  | { kind: "problem"; problem: Problem }
  | { kind: "welcome"; venue: Venue; join: () => void }
  | { kind: "drive"; drive: Drive }
  | { kind: "replay"; page: VNode };

const DemonstrationScreen = onDemand(
  async () => (await import("../guide/demonstration-screen")).DemonstrationScreen,
);

export function App({ screen }: { screen: ReadonlySignal<Screen> }) {
  useSignalEffect(() => {
    document.title = words().title;
    document.documentElement.lang = words().locale;
  });
  const shown = screen.value;
  switch (shown.kind) {
    case "loading":
      return <Waiting text={words().loading} />;
    case "problem":
      return <ProblemNotice problem={shown.problem} />;
    case "welcome":
      return <Welcome venue={shown.venue} join={shown.join} />;
    case "drive":
      return <Driving drive={shown.drive} />;
    case "replay":
      return shown.page;
  }
}

function Driving({ drive }: { drive: Drive }) {
  const view = drive.session.view.value;
  const overlay = drive.overlay.value;
  useLayoutEffect(keepInLandscape, []);
  const noteTouch = ({ pointerType }: PointerEvent) => {
    if (pointerType === "touch" || touchShown.peek()) {
      deviceInUse.value = drive.thumbs;
    }
  };
  if (!view) {
    return <Waiting text={words().joining} />;
  }
  return (
    <>
      <div class={overlay ? "hud covered" : "hud"} onPointerDownCapture={noteTouch}>
        {touchShown.value ? <TouchHud drive={drive} view={view} /> : <Hud drive={drive} view={view} />}
      </div>
      {overlay?.kind === "menu" &&
        (overlay.tab === "seat" ? (
          <SeatPanel drive={drive} />
        ) : (
          <Menu drive={drive} view={view} tab={overlay.tab} />
        ))}
      {overlay?.kind === "sheet" && <ScoreSheet drive={drive} {...overlay} />}
      {overlay?.kind === "demonstration" && <DemonstrationScreen drive={drive} {...overlay} />}
      {overlay && <CoachOverOverlay drive={drive} />}
    </>
  );
}

function Waiting({ text }: { text: string }) {
  return (
    <div class="veil">
      <p class="waiting" role="status">
        {text}
      </p>
    </div>
  );
}
