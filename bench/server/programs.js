// Starts the programs that are measured, and reads what they use from /proc.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { PROGRAM } from "../lab.js";

/** /proc counts processor time in hundredths of a second. */
const TICKS_PER_S = 100;

export function usageOf(child) {
  const fields = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(") ")[1].split(" ");
  const resident = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
  return {
    at_s: performance.now() / 1000,
    cpu_s: (Number(fields[11]) + Number(fields[12])) / TICKS_PER_S,
    memory_kB: Number(resident[1]) * 1.024,
  };
}

/** Runs `use(child, first line of its output)`, and then ends the child. */
export async function withServer(command, words, use) {
  const child = spawn(command, words, { stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(child, "close");
  try {
    const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
    if (typeof line !== "string") {
      throw new Error(`${command} did not start`);
    }
    return await use(child, line);
  } finally {
    child.kill("SIGKILL");
    await closed;
  }
}

/** Runs `use(child, url)` beside a server with one thread for rooms and a data folder of its own. */
export async function withLukao(use) {
  const data = mkdtempSync(join(tmpdir(), "lukao-bench-"));
  const words = ["serve", "--port", "0", "--threads", "1", "--data", data, "--json"];
  try {
    return await withServer(PROGRAM, words, (child, line) => use(child, JSON.parse(line).url));
  } finally {
    rmSync(data, { recursive: true });
  }
}

/** The report of `lukao load`. `onStage` is given each line of its progress. */
export async function runLoad(url, words, onStage = () => {}) {
  const child = spawn(PROGRAM, ["load", "--url", url, ...words.map(String), "--json"]);
  createInterface(child.stderr).on("line", onStage);
  return JSON.parse(await text(child.stdout));
}

/** The server's metrics, by their names with any labels. */
export async function metricsOf(url) {
  const lines = (await (await fetch(`${url}metrics`)).text()).trim().split("\n");
  const samples = lines.filter((line) => !line.startsWith("#")).map((line) => line.split(" "));
  return Object.fromEntries(samples.map(([name, value]) => [name, Number(value)]));
}
