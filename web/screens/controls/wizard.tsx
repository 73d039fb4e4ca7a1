import { useLayoutEffect, useState } from "preact/hooks";
import { controlWords } from "../../i18n/controls";
import { outcomeOf, STEPS, type Step } from "../../input/pads/calibration";
import type { Pads } from "../../input/pads/pads";
import { GATE_NAMES, NO_WHEEL, type WheelSetUp, wheelSetUp } from "../../input/pads/set-up";
import { NothingFound } from "./gamepad-panel";
import { useLearning } from "./use-learning";
import { Meters } from "./wheel-panel";

interface Stage {
  index: number;
  setUp: WheelSetUp;
}

/** Asks for one control at a time. The old set-up stays until this one is finished. */
export function Wizard({ pads, close }: { pads: Pads; close: () => void }) {
  const { wizard: text, noDevice } = controlWords();
  const [stages, setStages] = useState<Stage[]>([{ index: 0, setUp: NO_WHEEL }]);
  const stage = stages[stages.length - 1] as Stage;
  const step = STEPS[stage.index] as Step;
  const readings = pads.readings.value;
  const outcome = outcomeOf(step, stage.setUp, useLearning(pads, "wheel", stage), readings);

  const goTo = (index: number, setUp = stage.setUp) => {
    if (index < STEPS.length) {
      setStages([...stages, { index, setUp }]);
    } else {
      wheelSetUp.value = setUp;
      close();
    }
  };
  // A button is either down or up, so it needs no looking over.
  const confirmed = step.part === "wheel" || step.part === "pedals";
  useLayoutEffect(() => {
    if (outcome && !confirmed) {
      goTo(stage.index + 1, outcome.setUp);
    }
  });
  const noShifter = step.name === "forward";
  const skipTo = noShifter ? STEPS.findIndex(({ part }) => part === "buttons") : stage.index + 1;
  const found =
    step.name === "quarter"
      ? text.measured(outcome?.setUp.steering?.degrees ?? 0)
      : text.found(outcome?.pad ?? "");
  return (
    <section class="wizard">
      <ol>
        {Object.entries(text.parts).map(([part, name]) => (
          <li key={part} aria-current={part === step.part && "step"}>
            {name}
          </li>
        ))}
      </ol>
      <h2>{instruction(step)}</h2>
      <Meters setUp={outcome?.setUp ?? stage.setUp} readings={readings} />
      {readings.size === 0 ? (
        <NothingFound text={noDevice} />
      ) : (
        <p class={outcome ? "good" : "note"} role="status">
          {outcome ? found : text.waiting}
        </p>
      )}
      <footer>
        <button type="button" class="quiet" onClick={close}>
          {text.cancel}
        </button>
        <button type="button" disabled={stages.length === 1} onClick={() => setStages(stages.slice(0, -1))}>
          {text.back}
        </button>
        {step.part !== "wheel" && (
          <button type="button" onClick={() => goTo(skipTo)}>
            {noShifter || step.part === "pedals" ? text.none : text.skip}
          </button>
        )}
        {confirmed && (
          <button
            type="button"
            class="primary"
            disabled={!outcome}
            onClick={() => goTo(stage.index + 1, outcome?.setUp)}
          >
            {text.next}
          </button>
        )}
        {step.part === "buttons" && (
          <button type="button" class="primary" onClick={() => goTo(STEPS.length)}>
            {text.finish}
          </button>
        )}
      </footer>
    </section>
  );
}

function instruction(step: Step): string {
  const { wizard, actions } = controlWords();
  switch (step.part) {
    case "wheel":
      return wizard[step.name];
    case "pedals":
      return wizard.pedals[step.name];
    case "gates":
      return wizard.gate(GATE_NAMES[step.name]);
    case "buttons":
      return wizard.button(actions[step.name]);
  }
}
