import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const SCHOOL_HOST = "school.test";

const FEATURES_OFF = [
  // The browser's own toolbar is a web page, which would take 1.5 s of the processor for every window.
  ...["InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"],
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  // Playwright's own choice, which this list replaces.
  ...[
    "AcceptCHFrame",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "PaintHolding",
  ],
  ...["DialMediaRouteProvider", "GlobalMediaControls", "MediaRouter", "LensOverlay", "Translate"],
  ...["HttpsUpgrades", "ThirdPartyStoragePartitioning"],
];

const FLAGS = [
  `--disable-features=${FEATURES_OFF.join()}`,
  `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`,
  "--no-proxy-server",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  // Only WebGL needs the emulated graphics card. All else is much quicker without it.
  "--disable-gpu-compositing",
  "--disable-accelerated-2d-canvas",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The same address on this machine, under a name that a browser takes for secure only over HTTPS. */
export function underSchoolName(address: string): string {
  return Object.assign(new URL(address), { hostname: SCHOOL_HOST }).href;
}

export function launchBrowser(...flags: string[]): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = ["chromium", "chromium-browser"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) {
    throw new Error("The browser tests need chromium on the PATH");
  }
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}
