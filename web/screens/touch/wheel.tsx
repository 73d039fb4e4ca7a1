import type { Controls } from "../../core/types";
import { blinking } from "../../drive/guidance";
import { words } from "../../i18n";
import { touchWords } from "../../i18n/touch";
import type { Thumbs } from "../../input/touch/thumbs";
import { TurnsOfWheel } from "../hud/instruments";
import { Pictogram } from "../symbols";
import { ActionPad, Pad } from "./buttons";
import { type Spot, useDrag } from "./drag";

/** Nearer the middle than this share of the wheel's width, a thumb has no clear angle. */
const HUB = 0.12;
const WINDS = ["half", "turn", "lock"] as const;

interface WheelProps {
  thumbs: Thumbs;
  turnsToLock: number;
}

/** The left thumb's controls: the wheel, between the indicators and over the coach's four words. */
export function WheelSide({ thumbs, turnsToLock, controls }: WheelProps & { controls: Controls }) {
  const stalk = (side: "left" | "right") => (
    <ActionPad
      thumbs={thumbs}
      action={side === "left" ? "signalLeft" : "signalRight"}
      symbol={side}
      on={controls.indicator === side}
      class={blinking() && (controls.hazards || controls.indicator === side) ? "stalk lit" : "stalk"}
    />
  );
  const wind = (side: "left" | "right") => (amount: (typeof WINDS)[number]) => (
    <Wind key={amount} thumbs={thumbs} turnsToLock={turnsToLock} side={side} amount={amount} />
  );
  const centre = thumbs.nameOf("centre") ?? "";
  return (
    <div class="wheel-side">
      {stalk("left")}
      <Wheel thumbs={thumbs} turnsToLock={turnsToLock} />
      {stalk("right")}
      <div class="winds">
        {[...WINDS].reverse().map(wind("left"))}
        <Pad label={centre} class="centre" down={() => thumbs.windTo(0)}>
          {centre}
        </Pad>
        {WINDS.map(wind("right"))}
      </div>
    </div>
  );
}

function Wind(props: WheelProps & { side: "left" | "right"; amount: (typeof WINDS)[number] }) {
  const { thumbs, turnsToLock, side, amount } = props;
  const { winds, windNames } = touchWords();
  const locks = { half: 0.5 / turnsToLock, turn: 1 / turnsToLock, lock: 2 }[amount];
  return (
    <Pad
      label={`${words().hud[side]} ${windNames[amount]}`}
      down={() => thumbs.windBy(side === "left" ? locks : -locks)}
    >
      <Pictogram name={side === "left" ? "anticlockwise" : "clockwise"} />
      <span>{winds[amount]}</span>
    </Pad>
  );
}

function Wheel({ thumbs, turnsToLock }: WheelProps) {
  const steering = thumbs.steering.value;
  const drag = useDrag({
    begin: () => thumbs.dragWheel(0),
    move: (spot, last) => thumbs.dragWheel(turnsBetween(last, spot) / turnsToLock),
    end: () => thumbs.dropWheel(),
  });
  return (
    <div class="touch-wheel" {...drag}>
      <svg viewBox="-50 -50 100 100" style={{ transform: `rotate(${-360 * steering * turnsToLock}deg)` }}>
        <title>{touchWords().wheel}</title>
        <path class="spokes" d="M-42 0H-24M42 0H24M0 24V42" />
        <circle class="rim" r="43" />
        <circle class="seam" r="43" />
        <path class="top" d="M-5-42.700Q0-43.300 5-42.700" />
      </svg>
      <TurnsOfWheel steering={steering} turnsToLock={turnsToLock} />
    </div>
  );
}

/** Anticlockwise about the middle. */
function turnsBetween(from: Spot, to: Spot): number {
  const [fromX, fromY, toX, toY] = [from.x - 0.5, 0.5 - from.y, to.x - 0.5, 0.5 - to.y];
  if (Math.min(Math.hypot(fromX, fromY), Math.hypot(toX, toY)) < HUB) {
    return 0;
  }
  return Math.atan2(fromX * toY - fromY * toX, fromX * toX + fromY * toY) / (2 * Math.PI);
}
