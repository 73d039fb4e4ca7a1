import { useEffect, useRef, useState } from "preact/hooks";
import { hush } from "../audio/voice";
import type { LicenceClass, YardItemKind } from "../core/types";
import type { Drive } from "../drive/drive";
import { said, words } from "../i18n";
import { guideWords } from "../i18n/guide";
import { Instruments } from "../screens/hud/instruments";
import { MirrorFrames, PlayButton, SpeedChoice, ViewChoice } from "../watching/parts";
import { Cues } from "./cues";
import { Demonstration } from "./demonstration";
import { help } from "./guide";
import "./demonstration.css";

const SPEEDS = [0.5, 1, 2, 4];

interface Props {
  drive: Drive;
  item: YardItemKind;
  licenceClass: LicenceClass;
}

/** Takes the picture over from the drive, which waits behind it. */
export function DemonstrationScreen(props: Props) {
  const { drive, item, licenceClass } = props;
  const { content } = drive.venue.core;
  const text = guideWords();
  const demonstration = useDemonstration(props);
  const screen = useRef<HTMLDivElement>(null);
  useEffect(() => screen.current?.focus(), []);
  const view = demonstration?.view.value;
  const title = `${text.demonstration} · ${said(content.titles[item])}`;
  const takeTurn = () => {
    help.value = "guided";
    drive.begin({ type: "practice", item, course: view?.status.course ?? null });
  };
  return (
    <div ref={screen} class="demonstration" role="dialog" aria-label={title} tabIndex={-1}>
      {view && <MirrorFrames />}
      <div class="telling">
        <h2 class="panel">{view ? title : text.preparing}</h2>
        {demonstration && <Cues guide={demonstration.guide} />}
        {view && view.status.verdict !== "undecided" && (
          <p class="caption" role="status">
            {words().outcomes[view.status.verdict]} · {view.status.score}{" "}
            <button type="button" onClick={() => demonstration?.restart()}>
              {text.again}
            </button>
          </p>
        )}
      </div>
      {view && <Instruments car={view.car} spec={content.cars[licenceClass]} creeping={false} />}
      <div class="watch-bar panel">
        {demonstration && (
          <>
            <PlayButton transport={demonstration.transport} />
            <SpeedChoice transport={demonstration.transport} speeds={SPEEDS} />
            <ViewChoice view={demonstration.viewName} />
          </>
        )}
        <button type="button" onClick={() => drive.showMenu("drive")}>
          {words().close}
        </button>
        <button type="button" class="primary" onClick={takeTurn}>
          {text.yourTurn}
        </button>
      </div>
    </div>
  );
}

function useDemonstration({ drive, item, licenceClass }: Props): Demonstration | undefined {
  const [demonstration, setDemonstration] = useState<Demonstration>();
  useEffect(() => {
    const { display } = drive;
    const opening = drive.venue.core.twin().then((core) => {
      const opened = new Demonstration(core, item, licenceClass);
      display.layers.add(opened.guide.marks);
      display.feed = () => opened.frame();
      setDemonstration(opened);
      return opened;
    });
    return () => {
      hush();
      void opening.then((opened) => {
        opened.close();
        opened.guide.marks.removeFromParent().geometry.dispose();
        display.feed = undefined;
      });
    };
  }, [drive, item, licenceClass]);
  return demonstration;
}
