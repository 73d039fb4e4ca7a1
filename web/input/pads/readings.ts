/** One axis or button of one device. */
export interface Channel {
  /** Its name, with a number if it is not the first of that name; or `ANY_GAMEPAD`. */
  pad: string;
  /** As "axis 2" or "button 7". */
  channel: string;
}

/** How a channel reads at rest and when it is fully worked. Either may be the greater. */
export interface Travel extends Channel {
  rest: number;
  full: number;
}

/** Stands for whichever gamepad with the standard layout is in the driver's hands. */
export const ANY_GAMEPAD = "gamepad";

export interface Pad {
  name: string;
  standard: boolean;
  values: ReadonlyMap<string, number>;
  /** The channels that have read anything but 0. Until an axis first moves, it reads 0 wherever it rests. */
  awake: ReadonlySet<string>;
}

/** What the devices read at one moment, by name. */
export type Readings = ReadonlyMap<string, Pad>;

export type RawPad = Pick<Gamepad, "id" | "mapping" | "axes"> & { buttons: readonly { value: number }[] };

/** Undefined if the browser keeps gamepads from the page, as some do over plain HTTP. */
export function connectedPads(): RawPad[] | undefined {
  try {
    return Array.from(navigator.getGamepads()).flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return undefined;
  }
}

/** Devices are known by name, since their order changes with the order in which they are plugged in. */
export function readPads(connected: readonly RawPad[], last: Readings): Readings {
  const readings = new Map<string, Pad>();
  for (const [index, { id, mapping, axes, buttons }] of connected.entries()) {
    const twins = connected.slice(0, index).filter((other) => other.id === id).length;
    const name = twins === 0 ? id : `${id} #${twins + 1}`;
    const values = new Map([
      ...axes.map((value, axis) => [`axis ${axis}`, value] as const),
      ...buttons.map(({ value }, button) => [`button ${button}`, value] as const),
    ]);
    const moved = [...values.keys()].filter((channel) => values.get(channel) !== 0);
    const awake = new Set([...(last.get(name)?.awake ?? []), ...moved]);
    readings.set(name, { name, standard: mapping === "standard", values, awake });
  }
  return readings;
}

export function sameChannel(one: Channel, other: Channel): boolean {
  return one.pad === other.pad && one.channel === other.channel;
}

/** Undefined if the device is not there. */
export function reading(
  readings: Readings,
  { pad, channel, rest }: Channel & { rest: number },
): number | undefined {
  const device = readings.get(pad);
  return device && (device.awake.has(channel) ? device.values.get(channel) : rest);
}
