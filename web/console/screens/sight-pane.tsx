import { useSignalEffect } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Display } from "../../drive/display";
import { settings } from "../../drive/settings";
import { minutes, words as pageWords } from "../../i18n";
import { Instruments } from "../../screens/hud/instruments";
import { Choice, Setting } from "../../screens/widgets";
import type { Desk, Sight } from "../desk";
import { Plan } from "../plan/plan";
import { words } from "../words";
import { Activity } from "./learners";

/** The plan, or the chosen learner's view with the plan in its corner. */
export function SightPane({ desk }: { desk: Desk }) {
  const text = words().sight;
  const sight = desk.sight.value;
  const riding = sight === "ride";
  const look = (wanted: Sight) => {
    if (!desk.chosen.value && (wanted === "close" || wanted === "ride")) {
      desk.step(1);
    }
    desk.sight.value = wanted;
  };
  return (
    <section class={riding ? "sight panel riding" : "sight panel"} aria-label={text.title}>
      <div class="picture">
        <RideCanvas desk={desk} riding={riding} />
        <PlanCanvas desk={desk} />
        {riding && <Mirrors desk={desk} />}
      </div>
      <div class="sight-choices">
        <Choice
          label={text.title}
          options={Object.entries(text.sights) as [Sight, string][]}
          value={sight}
          choose={look}
        />
        {riding && <Setting label={text.camera} names={pageWords().settings.views} setting={settings.view} />}
      </div>
      {(riding || sight === "close") && <Dials desk={desk} />}
    </section>
  );
}

function PlanCanvas({ desk }: { desk: Desk }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const plan = useMemo(() => new Plan(desk.venue.core.content), [desk]);
  useSignalEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen && desk.line.frames.value > 0) {
      const users = desk.line.core.users();
      plan.draw(pen, {
        users,
        learners: desk.learners.value,
        chosen: desk.addressee,
        sight: desk.sight.value,
      });
    }
  });
  const pick = ({ offsetX, offsetY }: MouseEvent) => {
    const learner = plan.learnerAt(offsetX, offsetY);
    if (learner) {
      desk.choose(learner.id);
    }
  };
  // The list does for a keyboard what a click does here.
  return <canvas ref={canvas} class="plan" role="img" aria-label={words().sight.plan} onClick={pick} />;
}

/** The 3D scene is loaded at the first ride, and kept. */
function RideCanvas({ desk, riding }: { desk: Desk; riding: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [shown, setShown] = useState<{ display?: Display }>();
  useEffect(() => {
    if (shown?.display) {
      shown.display.resting = !riding;
    } else if (riding && !shown) {
      void import("../ride").then(({ showRide }) => {
        const display = canvas.current ? showRide(canvas.current, desk) : undefined;
        // For the browser tests. It is not a public interface.
        Object.assign(window, { lukao: { display } });
        setShown({ display });
      });
    }
  }, [desk, riding, shown]);
  return (
    <div class="ride" hidden={!riding}>
      <canvas ref={canvas} />
      {shown && !shown.display && <p>{words().sight.noGraphics}</p>}
    </div>
  );
}

function Mirrors({ desk }: { desk: Desk }) {
  return desk.line.ride.value && settings.view.value === "driver" ? (
    <>
      <div id="left-mirror" />
      <div id="right-mirror" />
    </>
  ) : null;
}

function Dials({ desk }: { desk: Desk }) {
  const ride = desk.line.ride.value;
  const learner = desk.chosen.value;
  const { content } = desk.venue.core;
  if (!ride || !learner) {
    return <p class="dials note">{words().sight.waiting}</p>;
  }
  const { car, timer } = ride;
  const looking = car.controls.look === "ahead" ? "" : pageWords().hud.looks[car.controls.look];
  return (
    <div class="dials">
      <p>
        <strong>{learner.name}</strong> <Activity content={content} status={learner.status} />{" "}
        {timer && `${minutes(timer.elapsed_s)} / ${minutes(timer.limit_s)}`}
        {looking && <span class="tag">{words().sight.looking(looking)}</span>}
      </p>
      <Instruments car={car} spec={content.cars[learner.status.class]} />
    </div>
  );
}
