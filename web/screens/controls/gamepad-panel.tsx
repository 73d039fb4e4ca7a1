import { useComputed } from "@preact/signals";
import { controlWords } from "../../i18n/controls";
import { printedOnGamepad, TRIGGERS } from "../../input/pads/gamepad";
import type { Pads } from "../../input/pads/pads";
import { ANY_GAMEPAD, connectedPads, sameChannel, type Travel } from "../../input/pads/readings";
import { type ButtonTable, GAMEPAD_DEFAULTS, gamepadButtons } from "../../input/pads/set-up";
import { OpenInBrowser } from "../open-in-browser";
import { ButtonList } from "./button-list";

export function GamepadPanel({ pads }: { pads: Pads }) {
  const text = controlWords();
  const present = useComputed(() => pads.readings.value.has(ANY_GAMEPAD)).value;
  const change = (table: ButtonTable) => {
    gamepadButtons.value = table;
  };
  const free = (travel: Travel) =>
    travel.channel.startsWith("button") &&
    !Object.values(TRIGGERS).some((trigger) => sameChannel(trigger, travel));
  return (
    <>
      {!present && <NothingFound text={text.noGamepad} />}
      <div class="about">
        <p class="note">{text.gamepadNote}</p>
        <button type="button" onClick={() => change(GAMEPAD_DEFAULTS)}>
          {text.restore}
        </button>
      </div>
      <ButtonList
        pads={pads}
        device={pads.gamepad}
        table={gamepadButtons.value}
        change={change}
        printed={printedOnGamepad}
        fixed={["steerLeft", "steerRight", "throttle", "brake"]}
        free={free}
      />
    </>
  );
}

/** Says `text`, unless the fault is the browser's. */
export function NothingFound({ text }: { text: string }) {
  const able = connectedPads() !== undefined;
  return (
    <div class="missing" role="status">
      <p>{able ? text : controlWords().noApi}</p>
      {!able && <OpenInBrowser />}
    </div>
  );
}
