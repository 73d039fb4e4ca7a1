import type { Drive } from "../../drive/drive";
import { words } from "../../i18n";
import { controlWords } from "../../i18n/controls";
import { ANY_GAMEPAD, connectedPads, type Readings } from "../../input/pads/readings";
import { matchedDegrees, pedalTravel, type WheelTravel, wheelTravel } from "../../input/pads/response";
import {
  isFree,
  NO_WHEEL,
  PEDALS,
  travelsOf,
  WHEEL_DEGREES,
  type WheelSetUp,
  wheelSetUp,
} from "../../input/pads/set-up";
import { printedOnWheel } from "../../input/pads/wheel";
import { WheelDrawing } from "../hud/instruments";
import { ButtonList } from "./button-list";
import { NothingFound } from "./gamepad-panel";

export function WheelPanel({ drive, setUp }: { drive: Drive; setUp: () => void }) {
  const text = controlWords();
  const { pads, venue, session } = drive;
  const present = wheelSetUp.value;
  const { steering } = present;
  const change = (changes: Partial<WheelSetUp>) => {
    wheelSetUp.value = { ...present, ...changes };
  };
  if (!steering) {
    return (
      <>
        <Absent drive={drive} />
        <div class="about">
          <p>{text.wheelAbout}</p>
          <button type="button" class="primary" disabled={!connectedPads()} onClick={setUp}>
            {text.setUp}
          </button>
        </div>
      </>
    );
  }
  const car_deg = 720 * venue.core.content.cars[session.view.peek()?.status.class ?? "C2"].turns_to_lock;
  return (
    <>
      <Absent drive={drive} />
      <div class="about">
        <LiveMeters drive={drive} />
        <Degrees
          wheel={steering}
          car_deg={car_deg}
          change={(degrees) => change({ steering: { ...steering, degrees } })}
        />
        <div class="stack">
          <button type="button" onClick={setUp}>
            {text.setUpAgain}
          </button>
          <button type="button" class="quiet" onClick={() => change(NO_WHEEL)}>
            {text.forget}
          </button>
        </div>
      </div>
      <p class="note">{text.buttonsNote}</p>
      <ButtonList
        pads={pads}
        device={pads.wheel}
        table={present.buttons}
        change={(buttons) => change({ buttons })}
        printed={printedOnWheel}
        fixed={["steerLeft", "steerRight", "centre", ...PEDALS.filter((pedal) => present.pedals[pedal])]}
        free={(travel) => isFree(present, travel)}
      />
    </>
  );
}

function Absent({ drive }: { drive: Drive }) {
  const text = controlWords();
  const readings = drive.pads.readings.value;
  const missing = travelsOf(wheelSetUp.value).find(({ pad }) => !readings.has(pad));
  if ([...readings.keys()].every((name) => name === ANY_GAMEPAD)) {
    return <NothingFound text={text.noDevice} />;
  }
  return missing ? <NothingFound text={text.unplugged(missing.pad)} /> : null;
}

function LiveMeters({ drive }: { drive: Drive }) {
  return <Meters setUp={wheelSetUp.value} readings={drive.pads.readings.value} />;
}

/** What the page makes of the wheel and each pedal now. */
export function Meters({ setUp: { steering, pedals }, readings }: { setUp: WheelSetUp; readings: Readings }) {
  const turns = steering ? ((wheelTravel(readings, steering) ?? 0) * steering.degrees) / 720 : 0;
  return (
    <div class="meters">
      <div class={steering ? "steering" : "steering unset"}>
        <WheelDrawing turns={turns} />
      </div>
      <div class="pedals">
        {[...PEDALS].reverse().map((name) => {
          const pedal = pedals[name];
          return (
            <p key={name} class={pedal ? "" : "unset"}>
              <span class={`travel ${name}`}>
                <span style={{ height: `${100 * ((pedal && pedalTravel(readings, pedal)) ?? 0)}%` }} />
              </span>
              {words().hud.pedals[name]}
            </p>
          );
        })}
      </div>
    </div>
  );
}

function Degrees(props: { wheel: WheelTravel; car_deg: number; change: (degrees: number) => void }) {
  const { wheel, car_deg, change } = props;
  const text = controlWords();
  const matched_deg = Math.round(matchedDegrees(wheel.degrees, car_deg));
  const short = matched_deg > 0 ? text.partlyMatched(matched_deg) : text.unmatched;
  return (
    <div class="degrees">
      <label class="field">
        {text.degrees}
        <input
          type="number"
          required
          min={WHEEL_DEGREES.least}
          max={WHEEL_DEGREES.most}
          defaultValue={wheel.degrees}
          onChange={({ currentTarget }) =>
            currentTarget.reportValidity() && change(currentTarget.valueAsNumber)
          }
        />
      </label>
      <p class="note">{wheel.degrees >= car_deg ? text.matched : short}</p>
    </div>
  );
}
