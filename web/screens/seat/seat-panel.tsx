import { useEffect, useState } from "preact/hooks";
import type { Drive } from "../../drive/drive";
import { adjustSeat, seat } from "../../drive/seat";
import { settings } from "../../drive/settings";
import { SEAT_RANGES, type Seat, USUAL_SEAT } from "../../scene/seat";
import { Choice } from "../widgets";
import { seatWords } from "./words";
import "./seat.css";

type Words = ReturnType<typeof seatWords>;
type Part = keyof Words["parts"];
type Ends = "ahead" | "up" | "out" | "across" | "down" | "field";

const SLIDERS: Record<Part, Partial<Record<keyof Seat, Ends>>> = {
  seat: { ahead_cm: "ahead", up_cm: "up" },
  left: { left_out_deg: "out", left_down_deg: "down" },
  inner: { inner_out_deg: "across", inner_down_deg: "down" },
  right: { right_out_deg: "out", right_down_deg: "down" },
  screen: { field_deg: "field" },
};

/** It leaves the picture clear, so that each change is seen as it is made. */
export function SeatPanel({ drive }: { drive: Drive }) {
  const text = seatWords();
  const [part, setPart] = useState<Part>("seat");
  const tilted = settings.mirrors.value === "down";
  const tilt = () => {
    settings.mirrors.value = tilted ? "level" : "down";
  };
  useEffect(() => {
    settings.view.value = "driver";
  }, []);
  return (
    <div class="seat-setting">
      {(part === "left" || part === "inner" || part === "right") && (
        <div id={`${part}-mirror`} class={`glass ${part}`} />
      )}
      <section class="panel" role="dialog" aria-label={text.title}>
        <Choice
          label={text.advice[part]}
          options={Object.entries(text.parts) as [Part, string][]}
          value={part}
          choose={setPart}
        />
        <div class="sliders">
          {(Object.entries(SLIDERS[part]) as [keyof Seat, Ends][]).map(([name, ends]) => (
            <Slider key={name} name={name} ends={text[ends]} />
          ))}
        </div>
        <footer>
          <button type="button" aria-pressed={tilted} onClick={tilt}>
            {text.tilted}
          </button>
          <button type="button" onClick={() => adjustSeat(USUAL_SEAT)}>
            {text.reset}
          </button>
          <button type="button" class="primary" onClick={() => drive.closeOverlay()}>
            {text.done}
          </button>
        </footer>
      </section>
    </div>
  );
}

/** Its ends are buttons, since a thumb cannot drag by single steps. */
function Slider({ name, ends: [less, more] }: { name: keyof Seat; ends: string[] }) {
  const [least, , greatest] = SEAT_RANGES[name];
  const value = seat.value[name];
  return (
    <div class="slider">
      <button type="button" onClick={() => adjustSeat({ [name]: value - 1 })}>
        {less}
      </button>
      <input
        type="range"
        aria-label={`${less} – ${more}`}
        min={least}
        max={greatest}
        value={value}
        onInput={(event) => adjustSeat({ [name]: event.currentTarget.valueAsNumber })}
      />
      <button type="button" onClick={() => adjustSeat({ [name]: value + 1 })}>
        {more}
      </button>
      <output>{name.endsWith("cm") ? `${value} cm` : `${value}°`}</output>
    </div>
  );
}
