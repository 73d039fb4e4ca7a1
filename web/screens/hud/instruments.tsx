import type { Car, CarSpec, Controls } from "../../core/types";
import { blinking } from "../../drive/guidance";
import { words } from "../../i18n";
import type { en } from "../../i18n/en";
import { SYMBOLS, type SymbolName } from "../symbols";

interface InstrumentsProps {
  car: Pick<Car, "manual" | "speed_mps" | "engine_rpm" | "engine_running" | "gear" | "controls">;
  spec: CarSpec;
  /** Not known of somebody else's car. */
  creeping?: boolean;
}

export function Instruments({ car, spec, creeping }: InstrumentsProps) {
  const { hud } = words();
  const { controls } = car;
  const signalling = (side: "left" | "right") =>
    blinking() && (controls.hazards || controls.indicator === side);
  const pedals = car.manual ? (["clutch", "brake", "throttle"] as const) : (["brake", "throttle"] as const);
  return (
    <section class="instruments panel">
      <div class="steering">
        <WheelDrawing turns={controls.steering * spec.turns_to_lock} />
        <TurnsOfWheel steering={controls.steering} turnsToLock={spec.turns_to_lock} />
      </div>
      <Readout car={car} spec={spec} />
      <p class={car.gear === controls.lever ? "gear" : "gear bad"}>{controls.lever}</p>
      <div class="lamps">
        <Lamp name="left" colour={signalling("left") && "green"} />
        <Lamp name="head" colour={headColour(controls)} />
        <Lamp name="right" colour={signalling("right") && "green"} />
        {creeping === undefined ? (
          <span />
        ) : (
          <span class={creeping ? "creep lit" : "creep"}>{hud.creep}</span>
        )}
        <Lamp name="belt" colour={!controls.seat_belt && "red"} />
        <Lamp name="engine" colour={!car.engine_running && "red"} />
        <Lamp name="parkingBrake" colour={controls.parking_brake && "red"} />
        <Lamp name="door" colour={controls.door_open && "red"} />
      </div>
      <div class="pedals">
        {pedals.map((pedal) => (
          <p key={pedal}>
            <span class={`travel ${pedal}`}>
              <span style={{ height: `${100 * controls[pedal]}%` }} />
            </span>
            {hud.pedals[pedal]}
          </p>
        ))}
      </div>
    </section>
  );
}

export function Readout({ car, spec }: InstrumentsProps) {
  return (
    <div class="readout">
      <p class="speed">
        <output>{(Math.abs(car.speed_mps) * 3.6).toFixed(1)}</output> km/h
      </p>
      <span class="bar">
        <span style={{ width: `${Math.min(100, (100 * car.engine_rpm) / spec.top_rpm)}%` }} />
      </span>
      <p>{Math.round(car.engine_rpm / 10) * 10} r/min</p>
    </div>
  );
}

type LampColour = "red" | "green" | "blue" | "white" | false;

function headColour({ lamps }: Controls): LampColour {
  return ({ off: false, position: "white", "low-beam": "green", "high-beam": "blue" } as const)[lamps];
}

function Lamp({ name, colour }: { name: SymbolName & keyof typeof en.hud.lamps; colour: LampColour }) {
  return (
    <svg class={`lamp ${name} ${colour || ""}`} viewBox="0 0 24 24" aria-hidden={!colour}>
      <title>{words().hud.lamps[name]}</title>
      <path d={SYMBOLS[name]} />
    </svg>
  );
}

/** In a coach's words: so many turns, full lock, straight. */
export function TurnsOfWheel({ steering, turnsToLock }: { steering: number; turnsToLock: number }) {
  const { hud } = words();
  const turns = Math.abs(steering) * turnsToLock;
  const straight = turns < 0.005;
  const side = steering > 0 ? hud.left : hud.right;
  const amount = Math.abs(steering) === 1 ? hud.fullLock : hud.turns(turns.toFixed(2));
  return (
    <p>
      {!straight && side}
      <strong>{straight ? hud.centred : amount}</strong>
    </p>
  );
}

/** Turns are to the left. */
export function WheelDrawing({ turns }: { turns: number }) {
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden="true">
      <g transform={`rotate(${-360 * turns})`}>
        <circle r="20" />
        <path d="M-20-1Q0-7 20-1M0-3V20" />
        <path class="top" d="M-4-19.600Q0-20.400 4-19.600" />
      </g>
    </svg>
  );
}
