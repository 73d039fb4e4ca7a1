import { useState } from "preact/hooks";
import type { Controls, Lamps } from "../../core/types";
import { LAMP_KEYS } from "../../input/lamp-switch";
import type { Thumbs } from "../../input/touch/thumbs";
import type { DriveProps } from "../hud/hud";
import { doorActions, roadNeeds } from "../hud/road-buttons";
import { Pictogram, type SymbolName } from "../symbols";
import { ActionPad, Pad, useHinted } from "./buttons";

const LAMP_SYMBOLS: Record<Lamps, SymbolName> = {
  off: "off",
  position: "position",
  "low-beam": "dipped",
  "high-beam": "head",
};

/** Over the pedals: the cabin's switches, and above them the lights or the door while those are of use. */
export function Switches({ drive, view }: DriveProps) {
  const { thumbs } = drive;
  const { car } = view;
  const { controls } = car;
  const [opened, setOpened] = useState(false);
  const { atDoor, inDrill } = roadNeeds(drive, view);
  const lightsWanted = useHinted("lowBeam");
  const lights = opened || inDrill || lightsWanted;
  // On the move, a stray thumb on the belt or the key would fail the test.
  const standing = car.speed_mps === 0;
  const lightsLabel = thumbs.nameOf("lamps") ?? "";
  return (
    <div class="switches">
      {lights && controls.whereabouts === "seated" && <Lights thumbs={thumbs} controls={controls} />}
      {atDoor && (
        <div class="row large">
          {doorActions(car).map(([action, label]) => (
            <ActionPad key={action} thumbs={thumbs} action={action} label={label} />
          ))}
        </div>
      )}
      {controls.whereabouts === "seated" && (
        <div class="row">
          {(standing || !car.engine_running) && (
            <ActionPad
              thumbs={thumbs}
              action="ignition"
              symbol="engine"
              class={car.engine_running ? "" : "alarm"}
            />
          )}
          {(standing || !controls.seat_belt) && (
            <ActionPad
              thumbs={thumbs}
              action="seatBelt"
              symbol="belt"
              class={controls.seat_belt ? "" : "alarm"}
            />
          )}
          <Pad label={lightsLabel} on={lights} down={() => setOpened(!opened)}>
            <Pictogram name={controls.lamps === "off" ? "dipped" : LAMP_SYMBOLS[controls.lamps]} />
            <span>{lightsLabel}</span>
          </Pad>
          <ActionPad thumbs={thumbs} action="creep" symbol="creep" on={drive.creeping} />
          <ActionPad
            thumbs={thumbs}
            action="parkingBrake"
            symbol="parkingBrake"
            class={controls.parking_brake ? "alarm" : ""}
          />
        </div>
      )}
    </div>
  );
}

function Lights({ thumbs, controls }: { thumbs: Thumbs; controls: Controls }) {
  return (
    <div class="row lights">
      <ActionPad thumbs={thumbs} action="horn" symbol="horn" />
      {(Object.keys(LAMP_KEYS) as Lamps[]).map((lamps) => (
        <ActionPad
          key={lamps}
          thumbs={thumbs}
          action={LAMP_KEYS[lamps]}
          symbol={LAMP_SYMBOLS[lamps]}
          on={controls.lamps === lamps}
        />
      ))}
      <ActionPad thumbs={thumbs} action="flash" symbol="flash" />
      <ActionPad thumbs={thumbs} action="hazards" symbol="hazards" on={controls.hazards} />
    </div>
  );
}
