// Measures `lukao site import`. docs/importing.md gives the method.
//     node bench/import/run.js build/bin/lukao-site

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { cornerBox, townElevation, townMap } from "./made-town.js";

const [importer = "build/bin/lukao-site"] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "lukao-bench-"));

/** GNU time counts netconvert too. */
function measure(...command) {
  const report = join(folder, "time");
  const output = execFileSync("time", ["-f", "%U %S %M", "-o", report, importer, ...command, "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [user_s, system_s, peak_kb] = readFileSync(report, "utf8").split(" ").map(Number);
  return {
    answer: JSON.parse(output),
    cpu_s: Number((user_s + system_s).toFixed(1)),
    peak_mb: Math.round(peak_kb / 1000),
  };
}

function writeTown(side_m) {
  const [map, elevation] = ["osm", "asc"].map((ending) => join(folder, `${side_m}.${ending}`));
  writeFileSync(map, townMap(side_m));
  writeFileSync(elevation, townElevation(side_m));
  return ["--map", map, "--dem", elevation];
}

/** The town travels as Base64, gzipped at the quickest setting. */
function downloadBytes(site) {
  return gzipSync(readFileSync(join(site, "town.dat"), "base64"), { level: 1 }).length;
}

function importTown(name, sources) {
  const site = join(folder, name);
  const { answer, cpu_s, peak_mb } = measure("import", "--out", site, ...sources);
  return {
    town: name,
    lane_km: Math.round(answer.lane_km),
    buildings: answer.buildings,
    cpu_s,
    peak_mb,
    download_mb: Number((downloadBytes(site) / 1e6).toFixed(1)),
  };
}

try {
  const large = writeTown(6375);
  console.table([
    importTown("2 x 2 km", writeTown(2000)),
    importTown("6.4 x 6.4 km", large),
    importTown("0.5 x 0.5 km of that", [...large, "--bbox", cornerBox(500)]),
    importTown("0.5 x 0.5 km alone", writeTown(500)),
  ]);
} finally {
  rmSync(folder, { recursive: true });
}
