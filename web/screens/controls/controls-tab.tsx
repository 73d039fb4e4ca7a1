import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Drive } from "../../drive/drive";
import { controlWords } from "../../i18n/controls";
import { deviceInUse } from "../../input/device";
import { Setting } from "../widgets";
import { GamepadPanel } from "./gamepad-panel";
import { KeysPanel } from "./keys-panel";
import { WheelPanel } from "./wheel-panel";
import { Wizard } from "./wizard";
import "./controls.css";

export function ControlsTab({ drive }: { drive: Drive }) {
  const text = controlWords();
  const inUse = deviceInUse.peek()?.kind ?? "keys";
  const shown = useSignal(drive.pads.unknown.peek() ? "wheel" : inUse === "headset" ? "keys" : inUse);
  const [settingUp, setSettingUp] = useState(false);
  if (settingUp) {
    return <Wizard pads={drive.pads} close={() => setSettingUp(false)} />;
  }
  return (
    <div class="controls">
      <Setting label={text.device} names={text.devices} setting={shown} />
      {shown.value === "keys" && <KeysPanel />}
      {shown.value === "gamepad" && <GamepadPanel pads={drive.pads} />}
      {shown.value === "wheel" && <WheelPanel drive={drive} setUp={() => setSettingUp(true)} />}
      {shown.value === "touch" && (
        <dl class="tips">
          {text.touchTips.map(([control, tip]) => (
            <div key={control}>
              <dt>{control}</dt>
              <dd>{tip}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
