// Runs three npm libraries beside Lukao, on the same drives and links. docs/sync-figures.md gives the method.
// scripts/compare-peers installs them, and passes its arguments on to this.

import { parseArgs } from "node:util";
import { compareBytes } from "./bytes.js";
import { compareClocks } from "./clock.js";
import { compareSmoothness } from "./smoothness.js";

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { link: { type: "string", multiple: true }, json: { type: "boolean" } },
});

const comparisons = {
  bytes: () => compareBytes(files),
  smoothness: () => compareSmoothness(files),
  clock: () => compareClocks(["lan", "wan", "mobile", ...(values.link ?? [])]),
};

const results = {};
for (const [name, compare] of Object.entries(comparisons)) {
  console.error(`Comparing ${name}`);
  results[name] = await compare();
}

if (values.json) {
  console.log(JSON.stringify(results, null, 2));
} else {
  const rounded = (_key, value) => (typeof value === "number" ? Number(value.toFixed(3)) : value);
  for (const rows of Object.values(results)) {
    console.table(JSON.parse(JSON.stringify(rows, rounded)));
  }
}
