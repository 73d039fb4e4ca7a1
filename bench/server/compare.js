// What a driver costs Lukao, a bare Beast server and Colyseus, one after the other. docs/performance.md gives
// the method. scripts/compare-servers installs them, and passes its arguments on to this.

import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { PROGRAM } from "../lab.js";
import { Crowd, joinColyseus, joinFloor } from "./crowd.js";
import { metricsOf, runLoad, usageOf, withLukao, withServer } from "./programs.js";

const { values } = parseArgs({
  options: {
    drivers: { type: "string" },
    seconds: { type: "string" },
    subject: { type: "string" },
    alone: { type: "boolean" },
  },
});
const drivers = Number(values.drivers ?? 1000);
const seconds = Number(values.seconds ?? 240);
/** The rivals' work never varies, so they need less time. */
const RIVAL_S = Math.min(seconds, 30);

function costs(idle, before, after) {
  return {
    cpu_percent: (100 * (after.cpu_s - before.cpu_s)) / (after.at_s - before.at_s),
    kB_per_driver: (after.memory_kB - idle.memory_kB) / drivers,
  };
}

async function measureLukao(server, url) {
  const idle = usageOf(server);
  const stages = [];
  const words = ["--drivers", drivers, "--seconds", seconds, "--subject", values.subject ?? 2];
  const report = await runLoad(url, words, () =>
    stages.push({ usage: usageOf(server), metrics: metricsOf(url) }),
  );
  const [, measuring, leaving] = stages;
  const [before, after] = await Promise.all([measuring.metrics, leaving.metrics]);
  const rise = (name) => after[name] - before[name];
  const inTime = rise('lukao_input_wait_seconds_bucket{le="0.02"}') / rise("lukao_input_wait_seconds_count");
  console.log({ ...report, share_of_inputs_applied_within_20_ms: inTime });
  const { down_bytes_per_s, up_messages_per_s } = report;
  return { ...costs(idle, measuring.usage, leaving.usage), down_bytes_per_s, up_messages_per_s };
}

const measureRival = (joinOne) => async (server, port) => {
  const idle = usageOf(server);
  const crowd = new Crowd();
  try {
    while (crowd.sockets.length < drivers) {
      crowd.add(await joinOne(port));
    }
    // Lets a JIT compiler settle.
    await sleep(5000);
    crowd.bytesDown = 0;
    crowd.messagesUp = 0;
    const before = usageOf(server);
    await sleep(1000 * RIVAL_S);
    return {
      ...costs(idle, before, usageOf(server)),
      down_bytes_per_s: crowd.bytesDown / RIVAL_S / drivers,
      up_messages_per_s: crowd.messagesUp / RIVAL_S / drivers,
    };
  } finally {
    crowd.leave();
  }
};

const rows = { Lukao: await withLukao(measureLukao) };
if (!values.alone) {
  const colyseus = fileURLToPath(new URL("colyseus-server.js", import.meta.url));
  rows["Bare Beast"] = await withServer(join(dirname(PROGRAM), "floor_server"), [], measureRival(joinFloor));
  rows.Colyseus = await withServer(process.execPath, [colyseus], measureRival(joinColyseus));
}
const rounded = (_key, value) => (typeof value === "number" ? Number(value.toFixed(1)) : value);
console.table(JSON.parse(JSON.stringify(rows, rounded)));
