/** All that a key or a button can ask for, in the groups in which it is listed. */
export const ACTION_GROUPS = {
  driving: ["steerLeft", "steerRight", "centre", "throttle", "brake", "creep", "clutch", "parkingBrake"],
  gears: [
    "forward",
    "second",
    "third",
    "fourth",
    "fifth",
    "reverse",
    "neutral",
    "park",
    "gearUp",
    "gearDown",
  ],
  lights: [
    "signalLeft",
    "signalRight",
    "lamps",
    "lampsOff",
    "positionLamps",
    "lowBeam",
    "highBeam",
    "flash",
    "hazards",
  ],
  looking: [
    "lookLeft",
    "lookRight",
    "leftMirror",
    "insideMirror",
    "rightMirror",
    "leftShoulder",
    "rightShoulder",
    "instruments",
    "mirrors",
  ],
  cabin: ["seatBelt", "ignition", "horn", "door", "walk"],
  other: ["view", "retry", "network", "menu"],
} as const;

export type ActionGroup = keyof typeof ACTION_GROUPS;
export type Action = (typeof ACTION_GROUPS)[ActionGroup][number];

export const ACTIONS: readonly Action[] = Object.values(ACTION_GROUPS).flat();
