import type { Cue, GapSide, Guidance, Landmark } from "../core/guide";
import { said } from "../i18n";
import { guideWords } from "../i18n/guide";
import { WheelDrawing } from "../screens/hud/instruments";
import { GAPS_M, type Guide, wordsFor } from "./guide";
import "./guide.css";

/** The countdown's bar empties over this distance. */
const COUNTDOWN_M = 4;
/** Nobody judges a reference point more finely than this. */
const EXACT_CM = 10;

/** What to do now or next, how soon, and how near the lines are. */
export function Cues({ guide }: { guide: Guide }) {
  const guidance = guide.guidance.value;
  if (!guidance) {
    return null;
  }
  const { pending, upcoming, will_clear } = guidance;
  const text = guideWords();
  return (
    // It changes many times a second, and is spoken already.
    <section class={pending ? "cues now" : "cues"} aria-label={text.title} aria-live="off">
      {pending && <Step cue={pending} />}
      {!pending && upcoming && <Step {...upcoming} />}
      {!pending && !upcoming && <p class="step">{text.carryOn}</p>}
      {will_clear ? <Gaps gaps={guidance.gaps} /> : <p class="gaps danger">{text.willTouch}</p>}
    </section>
  );
}

function Step({ cue, distance_m, landmark }: { cue: Cue; distance_m?: number; landmark?: Landmark | null }) {
  const waiting = distance_m !== undefined;
  return (
    <div class="step">
      {cue.turns !== null && <WheelDrawing turns={cue.turns} />}
      <p>
        <strong>
          {waiting && <small>{guideWords().next}</small>}
          {wordsFor(cue)}
        </strong>
        {landmark && <span class="landmark">{describe(landmark)}</span>}
      </p>
      {waiting && (
        <p class="countdown">
          {distance_m.toFixed(1)} m
          <span class="bar">
            <span style={{ width: `${100 * Math.min(1, distance_m / COUNTDOWN_M)}%` }} />
          </span>
        </p>
      )}
    </div>
  );
}

function describe(landmark: Landmark): string {
  const text = guideWords();
  if (landmark.marker === "parallel") {
    return text.parallel;
  }
  const meeting = text.meetings[landmark.marker](said(landmark.line));
  const past_cm = EXACT_CM * Math.round((100 * landmark.past_m) / EXACT_CM);
  if (Math.abs(past_cm) <= EXACT_CM) {
    return text.at(meeting);
  }
  return past_cm > 0 ? text.after(meeting, past_cm) : text.before(meeting, -past_cm);
}

const SIDES: GapSide[] = ["left", "ahead", "behind", "right"];

function Gaps({ gaps }: Pick<Guidance, "gaps">) {
  const text = guideWords();
  const shown = SIDES.flatMap((side) => {
    const width_m = gaps[side]?.width_m;
    return width_m !== undefined && width_m < GAPS_M.shown ? { side, width_m } : [];
  });
  return (
    <p class="gaps">
      {shown.map(({ side, width_m }) => (
        <span key={side} class={width_m < GAPS_M.tight ? `${side}-gap bad` : `${side}-gap`}>
          {text.sides[side]} <b>{width_m > 0 ? `${Math.ceil(100 * width_m)} cm` : text.onLine}</b>
        </span>
      ))}
    </p>
  );
}
