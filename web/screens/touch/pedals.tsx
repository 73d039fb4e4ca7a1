import { useRef } from "preact/hooks";
import type { Car, Gear } from "../../core/types";
import { touchWords } from "../../i18n/touch";
import type { Action } from "../../input/actions";
import type { Thumbs } from "../../input/touch/thumbs";
import { clamp } from "../../input/travel";
import { ActionPad, useHinted } from "./buttons";
import { type Spot, useDrag } from "./drag";

/** A pedal's travel with the thumb at its foot, and at its head. Between them it goes as a power, so most is gentle. */
const FEEL = { throttle: { least: 0.06, most: 0.8 }, brake: { least: 0.12, most: 1 } };
const GENTLENESS = 2.5;
/** The marked part of the clutch's height, from the top; and how much of the way to the bite point it begins. */
const BITE_MARK = { from: 0.25, to: 0.7, share: 0.6 };
/** A thumb that moves less than this share of the pedal's height has tapped it. */
const TAP = 0.08;

const GATES: Record<"manual" | "automatic", [Gear, Action][]> = {
  manual: [
    ["1", "forward"],
    ["3", "third"],
    ["5", "fifth"],
    ["N", "neutral"],
    ["2", "second"],
    ["4", "fourth"],
    ["R", "reverse"],
  ],
  automatic: [
    ["P", "park"],
    ["R", "reverse"],
    ["N", "neutral"],
    ["D", "forward"],
  ],
};

/** The right thumb's controls: the lever and the pedals. */
export function PedalSide({
  thumbs,
  car,
  bitePoint,
}: {
  thumbs: Thumbs;
  car: Car;
  bitePoint: number | null;
}) {
  const { controls } = car;
  const box = car.manual ? "manual" : "automatic";
  return (
    <div class="pedal-side">
      <fieldset class={`lever ${box}`} aria-label={touchWords().lever}>
        {GATES[box].map(([gear, action]) => (
          <ActionPad
            key={gear}
            thumbs={thumbs}
            action={action}
            label={gear}
            on={controls.lever === gear}
            class={action}
          />
        ))}
      </fieldset>
      {bitePoint !== null && <Clutch thumbs={thumbs} travel={controls.clutch} bitePoint={bitePoint} />}
      <Pedal thumbs={thumbs} name="brake" travel={controls.brake} />
      <Pedal thumbs={thumbs} name="throttle" travel={controls.throttle} />
    </div>
  );
}

function Pedal({ thumbs, name, travel }: { thumbs: Thumbs; name: keyof typeof FEEL; travel: number }) {
  const { least, most } = FEEL[name];
  const press = (by: number) => (name === "brake" ? thumbs.pressBrake(by) : thumbs.pressThrottle(by));
  const follow = ({ y }: Spot) => press(least + (most - least) * clamp(1 - y, 0, 1) ** GENTLENESS);
  const drag = useDrag({ begin: follow, move: follow, end: () => press(0) });
  const height = clamp((travel - least) / (most - least), 0, 1) ** (1 / GENTLENESS);
  const held = name === "brake" && thumbs.brakeHeld.value;
  return (
    <div class={`pedal ${name} ${held ? "latched" : ""} ${useHinted(name) ? "hinted" : ""}`} {...drag}>
      <i style={{ height: `${100 * Math.max(height, travel / 2)}%` }} />
      <span>{held ? touchWords().held : thumbs.nameOf(name)}</span>
    </div>
  );
}

function Clutch({ thumbs, travel, bitePoint }: { thumbs: Thumbs; travel: number; bitePoint: number }) {
  // The little travel in which the clutch takes up is spread over most of the height.
  const heights = [0, BITE_MARK.from, BITE_MARK.to, 1];
  const travels = [0, BITE_MARK.share * bitePoint, bitePoint, 1];
  const height = convert(travel, travels, heights);
  const grip = useRef({ y: 0, height: 0, dragged: false });
  const drag = useDrag({
    begin: ({ y }) => {
      grip.current = { y, height, dragged: false };
    },
    move: ({ y }) => {
      const from = grip.current;
      from.dragged ||= Math.abs(y - from.y) > TAP;
      if (from.dragged) {
        thumbs.placeClutch(convert(from.height + y - from.y, heights, travels));
      }
    },
    end: () => grip.current.dragged || thumbs.tapClutch(),
  });
  const latched = thumbs.clutchFloored.value ? "latched" : "";
  return (
    <div class={`pedal clutch ${latched} ${useHinted("clutch") ? "hinted" : ""}`} {...drag}>
      <div>
        <small style={{ top: `${100 * BITE_MARK.from}%`, bottom: `${100 * (1 - BITE_MARK.to)}%` }}>
          {touchWords().bite}
        </small>
        <b style={{ top: `${100 * height}%` }} />
      </div>
      <span>{thumbs.nameOf("clutch")}</span>
    </div>
  );
}

/** From one rising scale to another, in straight lines between their matching marks. */
function convert(value: number, from: number[], to: number[]): number {
  const within = clamp(value, 0, 1);
  const end = Math.max(
    1,
    from.findIndex((mark) => mark >= within),
  );
  const [low = 0, high = 1] = from.slice(end - 1);
  const [toLow = 0, toHigh = 1] = to.slice(end - 1);
  return toLow + ((toHigh - toLow) * (within - low)) / (high - low);
}
