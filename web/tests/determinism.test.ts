import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Core } from "../core/core";
import { loadCore } from "./support/core";
import { LUKAO, Server, WASM } from "./support/program";

const server = new Server();
let core: Core;

beforeAll(async () => {
  core = await loadCore(await server.start());
});
afterAll(() => server.remove());

test.each(["C1", "C2"])("a whole %s test has the native state hash at every tick", (licenceClass) => {
  const recording = join(server.folder, "drive");
  const hashes = join(server.folder, "hashes");
  const files = ["--recording", recording, "--hashes", hashes];
  execFileSync(LUKAO, ["exam", "--subject", "2", "--class", licenceClass, ...files], { stdio: "pipe" });
  const native = readFileSync(hashes, "utf8").trim().split("\n");

  const replayed = core.replayHashes(readFileSync(recording));

  expect(new Set(native).size).toBeGreaterThan(60 * 100);
  expect(replayed.length).toBe(native.length);
  const firstDifference = native.findIndex((hash, tick) => BigInt(`0x${hash}`) !== replayed[tick]);
  expect(firstDifference).toBe(-1);
});

test("the module takes nothing from its host that could change a result", () => {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(WASM)));
  const others = imports.map(({ name }) => name).filter((name) => !/^(fd|environ|proc)_/.test(name));
  expect(others).toEqual(["work_controls"]);
});

test("broken content and broken recordings are refused in words", async () => {
  await expect(Core.load(readFileSync(WASM), '{"site":')).rejects.toThrow("not JSON");
  expect(() => core.replayHashes(new Uint8Array([1, 2, 3]))).toThrow("recording");
});
