// Bytes for each car's update: @colyseus/schema against `lukao lab codec`.

import assert from "node:assert";
import { Decoder, Encoder, schema, t } from "@colyseus/schema";
import { best, exported, lab } from "./lab.js";

/** Lukao's precision, in which the fields hold whole numbers. A field that has not changed costs nothing. */
const STEPS = { x: 0.01, y: 0.01, z: 0.01, vx: 0.02, vy: 0.02, vz: 0.02, yaw: Math.PI / 1800 };

/** The narrowest fixed type that holds a field over this whole drive, which no real server could know. */
function narrowest(updates, field) {
  const reach = updates.reduce(
    (most, row) => Math.max(most, Math.abs(Math.round(row[field] / STEPS[field]))),
    0,
  );
  return reach < 2 ** 7 ? t.int8() : reach < 2 ** 15 ? t.int16() : t.int32();
}

const TYPES = {
  float32: () => t.float32(),
  "variable-width numbers": () => t.number(),
  "narrowest integers": narrowest,
};

function colyseusBytes(updates, typeOf, count) {
  const Car = schema(Object.fromEntries(Object.keys(STEPS).map((field) => [field, typeOf(updates, field)])));
  const State = schema({ cars: t.array(Car) });
  const state = new State();
  const mirror = new State();
  const encoder = new Encoder(state);
  const decoder = new Decoder(mirror);
  state.cars.push(...Array.from({ length: count }, () => new Car()));

  let bytes = 0;
  for (let index = 0; index < updates.length; ++index) {
    state.cars.forEach((car, place) => {
      const row = updates[(index + Math.floor((place * updates.length) / count)) % updates.length];
      for (const [field, step] of Object.entries(STEPS)) {
        // Adding zero turns -0 into 0, which would otherwise count as a change.
        car[field] = Math.round(row[field] / step) + 0;
      }
    });
    const patch = encoder.encode();
    bytes += patch.length;
    decoder.decode(patch);
    encoder.discardChanges();
  }
  assert.deepEqual(mirror.toJSON(), state.toJSON());
  return bytes;
}

export function compareBytes(files) {
  // With no files, the export ends with a scripted drive that `lab codec` leaves out.
  const drives = exported(...files, "--seconds", "1").drives.slice(0, files.length || -1);
  const updates = drives.reduce((sum, drive) => sum + drive.updates.length, 0);
  return [1, 32].flatMap((cars) => {
    const tried = Object.entries(TYPES).map(([settings, typeOf]) => ({
      settings,
      bytes:
        drives.reduce((sum, drive) => sum + colyseusBytes(drive.updates, typeOf, cars), 0) / updates / cars,
    }));
    const ours = lab("codec", ...files, "--interval", "0.1", "--cars", String(cars));
    return [
      {
        cars,
        library: "Lukao",
        settings: "default",
        bytes: ours.bytes_per_update,
        ack_bytes: ours.ack_bytes / cars,
      },
      { cars, library: "@colyseus/schema", ...best(tried, "bytes"), ack_bytes: 0 },
    ];
  });
}
