// Clock error over an hour at 100 ppm: timesync against `lukao lab clock`.

import fakeTimers from "@sinonjs/fake-timers";
import timesync from "timesync";
import { best, exported, lab } from "./lab.js";

const HOUR_MS = 3600_000;
const SETTLING_MS = 30_000;
const DRIFT = 100e-6;
const EXCHANGE_BUDGET = 1000;
const LINK_STEP_MS = 10;

/** Carries one request and its reply across the exported link, or times out. */
function sendOver(link, time, client, request) {
  const delayMs = (atMs, column) => {
    const delayS = link[Math.floor(atMs / LINK_STEP_MS) % link.length][column];
    return delayS === null ? Number.POSITIVE_INFINITY : 1000 * delayS;
  };
  const upMs = delayMs(time.now, "up_s");
  const heardMs = time.now + upMs;
  const returnedMs = heardMs + (Number.isFinite(upMs) ? delayMs(heardMs, "down_s") : 0);
  const { timeout } = client.options;
  return new Promise((resolve, reject) => {
    if (returnedMs - time.now > timeout) {
      setTimeout(reject, timeout);
      return;
    }
    setTimeout(() => {
      // Timers keep whole milliseconds, so the fraction goes to the reading that the reply sets off.
      time.fractionMs = returnedMs - time.now;
      client.receive("base", { id: request.id, result: heardMs });
      resolve();
    }, returnedMs - time.now);
  });
}

async function timesyncErrors(link, repeat, delay) {
  const time = fakeTimers.install({ now: 0, toFake: ["setTimeout", "clearTimeout", "setInterval"] });
  const machineMs = (trueMs) => 5e6 + trueMs * (1 + DRIFT);
  const client = timesync.create({
    server: "base",
    repeat,
    delay,
    timeout: 500,
    interval: Math.ceil(HOUR_MS / Math.floor(EXCHANGE_BUDGET / repeat)) + 1,
    now: () => {
      const trueMs = time.now + (time.fractionMs ?? 0);
      time.fractionMs = 0;
      return machineMs(trueMs);
    },
  });
  let exchanges = 0;
  client.send = (_to, request) => {
    ++exchanges;
    return sendOver(link, time, client, request);
  };

  const errorsMs = [];
  await time.tickAsync(SETTLING_MS);
  while (time.now < HOUR_MS) {
    errorsMs.push(Math.abs(client.now() - time.now));
    await time.tickAsync(500);
  }
  time.uninstall();
  errorsMs.sort((a, b) => a - b);
  const quantile = (share) => errorsMs[Math.ceil(share * errorsMs.length) - 1];
  return { p50_ms: quantile(0.5), p95_ms: quantile(0.95), exchanges };
}

export async function compareClocks(links) {
  const rows = [];
  for (const name of links) {
    const { link } = exported("--link", name);
    const tried = [];
    for (const repeat of [2, 3, 5, 8, 12, 20, 30]) {
      for (const delay of [10, 200, 1000]) {
        tried.push({
          settings: `${repeat} requests ${delay} ms apart`,
          ...(await timesyncErrors(link, repeat, delay)),
        });
      }
    }
    const ours = lab("clock", "--link", name, "--drift-ppm", String(1e6 * DRIFT));
    const label = name.split("/").pop();
    rows.push(
      { link: label, library: "Lukao", settings: "default", ...ours.filtered, exchanges: ours.exchanges },
      { link: label, library: "timesync", ...best(tried, "p95_ms") },
    );
  }
  return rows;
}
