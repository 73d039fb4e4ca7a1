// Runs `lukao lab`, which scores Lukao and saves the same drives and links for the peers.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROGRAM = process.env.LUKAO ?? fileURLToPath(new URL("../build/bin/lukao", import.meta.url));

export function lab(...words) {
  const stdio = ["ignore", "pipe", "inherit"];
  return JSON.parse(execFileSync(PROGRAM, ["lab", ...words, "--json"], { stdio }));
}

/** An object for each row. An empty cell is null. */
function readRows(file) {
  const [header, ...lines] = readFileSync(file, "utf8").trimEnd().split("\n");
  const names = header.split(",");
  return lines.map((line) =>
    Object.fromEntries(line.split(",").map((cell, index) => [names[index], cell ? Number(cell) : null])),
  );
}

/** The rows of every file that `lukao lab export` writes for these arguments. */
export function exported(...words) {
  const folder = mkdtempSync(join(tmpdir(), "lukao-bench-"));
  try {
    const { drives } = lab("export", ...words, "--out", folder);
    const rowsOf = (name) => readRows(join(folder, `${name}.csv`));
    return {
      link: rowsOf("link"),
      drives: Array.from({ length: drives }, (_, index) => ({
        updates: rowsOf(`${index + 1}-updates`),
        frames: rowsOf(`${index + 1}-frames`),
        arrivals: rowsOf(`${index + 1}-arrivals`),
      })),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The element with the least `key`. */
export function best(results, key) {
  return results.reduce((least, result) => (result[key] < least[key] ? result : least));
}
