import { signal } from "@preact/signals";
import { render } from "preact";
import { arrive } from "./drive/arrival";
import { Display } from "./drive/display";
import { Drive } from "./drive/drive";
import { Problem } from "./drive/problem";
import { holdsSeat } from "./drive/secrets";
import { settings } from "./drive/settings";
import { replayInAddress, takePracticeInAddress } from "./replay/address";
import { openGraphics } from "./scene/stage";
import { App, type Screen } from "./screens/app";

const screen = signal<Screen>({ kind: "loading" });

function fail(cause: unknown): void {
  if (screen.value.kind !== "problem") {
    screen.value = { kind: "problem", problem: Problem.from(cause) };
  }
}

async function start(): Promise<void> {
  const canvas = document.createElement("canvas");
  canvas.id = "scene";
  canvas.setAttribute("aria-hidden", "true");
  const context = openGraphics(canvas);
  if (!context) {
    throw new Problem("no-webgl");
  }
  const replay = replayInAddress();
  if (replay) {
    const { openReplay } = await import("./replay/open");
    screen.value = { kind: "replay", page: await openReplay(replay, canvas, context) };
    return;
  }
  const venue = await arrive();
  document.body.prepend(canvas);
  const display = new Display(canvas, context, venue);
  // For the browser tests and the console. It is not a public interface.
  Object.assign(window, { lukao: { core: venue.core, display } });

  const join = () => {
    const resuming = holdsSeat(venue.room.id);
    display.drive = new Drive(venue, display, fail);
    const practice = takePracticeInAddress(venue.core.content);
    if (practice) {
      display.drive.practise(practice.item, practice.licenceClass);
    } else if (!resuming && settings.subject.value === "road") {
      display.drive.begin({ type: "free", subject: "road" });
    }
    screen.value = { kind: "drive", drive: display.drive };
  };
  if (holdsSeat(venue.room.id)) {
    join();
  } else {
    screen.value = { kind: "welcome", venue, join };
  }
}

addEventListener("error", (event) => {
  // Extensions and in-app browsers inject scripts, whose troubles are not the page's.
  if (event.filename === import.meta.url) {
    fail(event.error);
  }
});
render(<App screen={screen} />, document.getElementById("app") ?? document.body);
start().catch(fail);
