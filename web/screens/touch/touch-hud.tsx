import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { settings } from "../../drive/settings";
import { words } from "../../i18n";
import { touchWords } from "../../i18n/touch";
import { type DriveProps, hintNow, Limit, Messages } from "../hud/hud";
import { Readout } from "../hud/instruments";
import { NetworkPanel } from "../hud/network-panel";
import { SiteMap } from "../hud/site-map";
import { Task } from "../hud/task";
import { Pictogram } from "../symbols";
import { WithKeys } from "../widgets";
import { HintShown } from "./buttons";
import { Looks, type Side } from "./looks";
import { PedalSide } from "./pedals";
import { Switches } from "./switches";
import { WheelSide } from "./wheel";

/** Everything over the road on a phone or a tablet: a corner for each mirror and each thumb. */
export function TouchHud({ drive, view }: DriveProps) {
  const { thumbs, venue } = drive;
  const { car, status } = view;
  const { content } = venue.core;
  const spec = content.cars[status.class];
  const enlarged = useSignal<Side | undefined>(undefined);
  if (car.on_road) {
    enlarged.value = undefined;
  }
  useEffect(keepMenusAway, []);
  const hint = touchHint({ drive, view });
  const seated = car.controls.whereabouts === "seated";
  const drawn = settings.graphics.value !== "off" && !drive.overlay.value;
  return (
    <HintShown.Provider value={hint ?? ""}>
      <div class={car.speed_mps === 0 ? "top" : "top moving"}>
        <Looks thumbs={thumbs} car={car} side="left" enlarged={enlarged} drawn={drawn} />
        <div class={enlarged.value ? "column narrow" : "column"}>
          <div class="heading">
            <Task drive={drive} view={view} />
            <button
              type="button"
              class="pad"
              aria-label={words().hud.menu}
              onClick={() => drive.showMenu("drive")}
            >
              <Pictogram name="menu" />
            </button>
          </div>
          <Messages drive={drive} view={view} />
          {hint && (
            <p class="hint" role="status">
              <WithKeys text={hint} />
            </p>
          )}
          {drive.networkShown.value && <NetworkPanel drive={drive} view={view} />}
        </div>
        <Looks thumbs={thumbs} car={car} side="right" enlarged={enlarged} drawn={drawn} />
      </div>
      <div class="bottom">
        {seated && <WheelSide thumbs={thumbs} turnsToLock={spec.turns_to_lock} controls={car.controls} />}
        <div class="middle">
          {seated && (car.on_road || status.mode === "test") && (
            <SiteMap core={venue.core} pose={car.pose} status={status} />
          )}
          {seated && <Limit view={view} />}
          <section class="instruments panel">
            <Readout car={car} spec={spec} />
          </section>
        </div>
        {seated && <PedalSide thumbs={thumbs} car={car} bitePoint={spec.bite_point} />}
        <Switches drive={drive} view={view} />
      </div>
    </HintShown.Provider>
  );
}

/** A thumb that rests on a pedal would call up the browser's menu. */
function keepMenusAway(): () => void {
  const refuse = (event: Event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
    }
  };
  addEventListener("contextmenu", refuse);
  return () => removeEventListener("contextmenu", refuse);
}

/** A latch that keeps the car from moving comes before advice on how it moves. */
function touchHint({ drive, view }: DriveProps): string | undefined {
  const { hints, latches } = touchWords();
  const { clutchFloored, brakeHeld } = drive.thumbs;
  const hint = hintNow(drive, view);
  const { car, status } = view;
  const ready = status.mode !== "test" && car.speed_mps === 0 && car.gear !== "N" && car.gear !== "P";
  if (
    ready &&
    !car.controls.parking_brake &&
    car.engine_running &&
    (clutchFloored.value || brakeHeld.value)
  ) {
    return clutchFloored.value ? latches.clutch : latches.brake;
  }
  return hint && (hints[hint] ?? words().hints[hint]);
}
