import { type Channel, type Readings, sameChannel, type Travel } from "./readings";
import type { WheelTravel } from "./response";
import { overlap, WHEEL_DEGREES } from "./set-up";

/** Less than this is a knock or noise. Neighbouring directions of a hat are 2/7 apart. */
const LEAST_TRAVEL = 0.25;
/** How near a control comes back to where it was. */
const RETURN = 0.06;
/** Smaller changes are not worth keeping. */
const GRAIN = 0.002;
const USUAL_DEGREES = [180, 200, 240, 270, 360, 450, 540, 720, 900, 1080, 1260, 1440];
/** A quarter turn that is judged by eye may be this far out. */
const BY_EYE = 0.1;

interface Trace extends Channel {
  values: number[];
}

/** Watches every channel while the driver works one control, and works out which it is and how it reads. */
export class Learning {
  private readonly traces = new Map<string, Trace>();

  watch(readings: Readings): void {
    for (const [pad, { values }] of readings) {
      for (const [channel, value] of values) {
        const trace = this.traces.get(`${pad} ${channel}`) ?? { pad, channel, values: [value] };
        this.traces.set(`${pad} ${channel}`, trace);
        if (Math.abs(value - latest(trace)) > GRAIN) {
          trace.values.push(value);
        }
      }
    }
  }

  /** What has been pressed furthest and let go again, of those that `allowed` accepts. */
  button(allowed: (travel: Travel) => boolean): Travel | undefined {
    return longest([...this.traces.values()].map(excursion).filter(allowed));
  }

  sawDown({ pad, channel, full }: Travel): boolean {
    return (
      this.traces.get(`${pad} ${channel}`)?.values.some((value) => Math.abs(value - full) < RETURN) ?? false
    );
  }

  /** The other half of an axis that is taken is free, since some pedals share one. */
  pedal(wheel: Channel | undefined, taken: Travel[]): Travel | undefined {
    const free = (travel: Travel) =>
      !(wheel && sameChannel(wheel, travel)) && !taken.some((other) => overlap(other, travel));
    return longest(this.analogue().map(excursion).filter(free));
  }

  /** What has been turned to the left, then to the right, and back to the middle. */
  wheel(): Omit<WheelTravel, "degrees"> | undefined {
    return longest(this.analogue().flatMap(swing));
  }

  /** A hat rests outside the range of an axis. */
  private analogue(): Trace[] {
    return [...this.traces.values()].filter(({ values }) => values.every((value) => Math.abs(value) <= 1.01));
  }
}

/** From stop to stop, for a wheel that reads `travel` of the way to its stop after a quarter turn. */
export function degreesFrom(travel: number): number | undefined {
  const measured = 180 / Math.abs(travel);
  const error = (degrees: number) => Math.abs(degrees / measured - 1);
  const [usual = measured] = USUAL_DEGREES.filter((degrees) => error(degrees) < BY_EYE).sort(
    (one, other) => error(one) - error(other),
  );
  return measured <= WHEEL_DEGREES.most ? Math.round(usual) : undefined;
}

function latest({ values }: Trace): number {
  return values[values.length - 1] ?? 0;
}

/**
 * From where the channel is now to the furthest that it has been since it was first there. The jump that an axis
 * makes from 0 when it first reports is therefore no travel.
 */
function excursion(trace: Trace): Travel {
  const { pad, channel, values } = trace;
  const rest = latest(trace);
  const since = values.slice(values.findIndex((value) => Math.abs(value - rest) < RETURN));
  const full = since.reduce(
    (far, value) => (Math.abs(value - rest) > Math.abs(far - rest) ? value : far),
    rest,
  );
  return { pad, channel, rest, full };
}

function swing(trace: Trace): Omit<WheelTravel, "degrees">[] {
  const { pad, channel, values } = trace;
  const low = values.reduce((least, value) => Math.min(least, value));
  const high = values.reduce((most, value) => Math.max(most, value));
  const rest = (low + high) / 2;
  const reach = high - rest;
  // A wheel's stops lie on both sides of 0, and it comes back between them, as no pedal does.
  if (Math.abs(rest) > reach / 2 || Math.abs(latest(trace) - rest) > reach / 5) {
    return [];
  }
  const first = values.find((value) => Math.abs(value - rest) > 0.9 * reach) ?? rest;
  const [full, opposite] = first > rest ? [high, low] : [low, high];
  return [{ pad, channel, rest, full, opposite }];
}

function longest<T extends Travel>(travels: T[]): T | undefined {
  const length = ({ rest, full }: T) => Math.abs(full - rest);
  return travels.filter((travel) => length(travel) >= LEAST_TRAVEL).sort((a, b) => length(b) - length(a))[0];
}
