import { useMemo, useState } from "preact/hooks";
import { hasBothSubjects } from "../../core/items";
import { pairs } from "../../core/points";
import type { Item, ItemKind, LicenceClass, Request, RoadItemKind, Subject } from "../../core/types";
import type { Drive } from "../../drive/drive";
import { settings } from "../../drive/settings";
import { useHelpChoice } from "../../guide/help-choice";
import { said, words } from "../../i18n";
import type { DriveProps } from "../hud/hud";
import { ItemIcon, ROAD_ICONS } from "../item-icon";
import { areaPath } from "../svg";
import { classNames, subjectNames } from "../welcome";
import { Choice } from "../widgets";
import { conditionsOf } from "./new-room";

/** Each subject's modes and items, and the class of car. */
export function Exercises({ drive, view: { status } }: DriveProps) {
  const text = words();
  const { core, room } = drive.venue;
  const [subject, setSubject] = useState(status.subject);
  const { pass_score, attempts } = core.content.rules[subject];
  const retake = status.can_retake && subject === status.subject;
  const changeClass = (licenceClass: LicenceClass) => {
    settings.licenceClass.value = licenceClass;
    drive.session.request({ type: "class", class: licenceClass });
    drive.begin({ type: "free", subject });
  };
  const tile = (request: Request, title: string, about: string, look = "tile") => (
    <button type="button" class={look} onClick={() => drive.begin(request)}>
      <strong>{title}</strong>
      {about}
    </button>
  );
  return (
    <div class="exercises">
      <div class="choices">
        {hasBothSubjects(core.content) && (
          <Choice
            label={text.welcome.subject}
            options={Object.entries(subjectNames()) as [Subject, string][]}
            value={subject}
            choose={setSubject}
          />
        )}
        <Choice
          label={status.examined ? text.menu.classLocked : text.welcome.licenceClass}
          options={Object.entries(classNames()) as [LicenceClass, string][]}
          value={status.class}
          choose={changeClass}
          disabled={status.examined}
        />
      </div>
      <div class="modes">
        {tile(
          retake ? { type: "retake" } : { type: "test", subject },
          retake ? text.menu.retake : text.modes.test,
          `${text.menu.test[subject]}${text.menu.terms(pass_score, attempts)}`,
          "tile featured",
        )}
        {subject === "road" && tile(practice("night-lights"), text.menu.drill, text.menu.drillAbout)}
        {tile({ type: "free", subject }, text.modes.free, text.menu.free[subject])}
      </div>
      {subject === "road" ? (
        <>
          <h3>{text.menu.practise}</h3>
          <RoadItems drive={drive} />
        </>
      ) : (
        <YardItems drive={drive} licenceClass={status.class} />
      )}
      <button type="button" class="quiet" onClick={() => drive.showMenu("room")}>
        {conditionsOf(room)} <u>{text.menu.otherConditions}</u>
      </button>
    </div>
  );
}

function practice(item: ItemKind): Request {
  return { type: "practice", item, course: null };
}

function YardItems({ drive, licenceClass }: { drive: Drive; licenceClass: LicenceClass }) {
  const { courses, items, titles } = drive.venue.core.content;
  const stages = courses.find((course) => course.class === licenceClass)?.stages ?? [];
  const { choice, start } = useHelpChoice(drive, licenceClass);
  return (
    <>
      <div class="item-heading">
        <h3>{words().menu.practise}</h3>
        {choice}
      </div>
      <div class="items">
        {stages
          .flatMap((stage) => items[stage.item] ?? [])
          .map((item) => (
            <button type="button" key={item.kind} class="tile" onClick={() => start(item.kind)}>
              <Sketch item={item} />
              {said(titles[item.kind])}
            </button>
          ))}
      </div>
    </>
  );
}

function RoadItems({ drive }: { drive: Drive }) {
  const { road_items, titles } = drive.venue.core.content;
  const offered = new Set(road_items.map((item) => item.kind));
  return (
    <div class="road-items">
      {(Object.keys(ROAD_ICONS) as RoadItemKind[]).map((kind) => (
        <button
          type="button"
          key={kind}
          disabled={!offered.has(kind)}
          onClick={() => drive.begin(practice(kind))}
        >
          <ItemIcon kind={kind} />
          {said(titles[kind])}
        </button>
      ))}
    </div>
  );
}

function Sketch({ item }: { item: Item }) {
  return useMemo(() => {
    const corners = item.paint.flatMap(pairs);
    const xs = corners.map(([x]) => x);
    const ys = corners.map(([, y]) => -y);
    const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
    const frame = [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
    return (
      <svg viewBox={frame.join(" ")} aria-hidden="true">
        <path transform="scale(1 -1)" d={areaPath(item.paint)} />
      </svg>
    );
  }, [item]);
}
