import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** What is compiled into lukao.wasm, by the Debian package that holds its notices. */
const COMPILED_IN = {
  GLM: "libglm-dev",
  "{fmt}": "libfmt-dev",
  "JSON for Modern C++": "nlohmann-json3-dev",
  "tl::expected": "libexpected-dev",
  "toml++": "libtomlplusplus-dev",
  "wasi-libc": "wasi-libc",
  "libc++, libc++abi and compiler-rt": "libc++-19-dev-wasm32",
};

function section(name: string, text: string): string {
  return `${name}\n${"=".repeat(name.length)}\n\n${text.trim()}\n`;
}

function packageNotice(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) {
    throw new Error(`${name} is bundled, but has no licence file`);
  }
  return section(`${name} ${version}`, readFileSync(join(folder, licence), "utf8"));
}

/** Writes notices.txt beside the page, from the licence files of all that it bundles. */
export const notices: Plugin = {
  name: "notices",
  generateBundle() {
    const folders = [...this.getModuleIds()].flatMap(
      (id) => /^[^\0].*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? [],
    );
    const compiled = Object.entries(COMPILED_IN).map(([name, debianPackage]) => {
      const file = `/usr/share/doc/${debianPackage}/copyright`;
      if (existsSync(file)) {
        return section(name, readFileSync(file, "utf8"));
      }
      this.warn(`there is no ${file}; add the licence of ${name} to notices.txt before you publish the page`);
      return section(name, "Used under its own licence.");
    });
    const own = section("Lukao", readFileSync(new URL("../LICENSE", import.meta.url), "utf8"));
    const source = [own, ...[...new Set(folders)].sort().map(packageNotice), ...compiled].join("\n\n");
    // The byte-order mark tells a browser the encoding where a web host does not.
    this.emitFile({ type: "asset", fileName: "notices.txt", source: `\ufeff${source}` });
  },
};
