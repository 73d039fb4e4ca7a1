import { MAIN_ROOM, roomAddress } from "../core/api";
import type { Problem } from "../drive/problem";
import { giveUpSeat } from "../drive/secrets";
import { roomInAddress } from "../drive/venue";
import { said, words } from "../i18n";
import { OpenInBrowser } from "./open-in-browser";
import { WaysIn } from "./who";
import { Dialog, LanguageSwitch } from "./widgets";

export function ProblemNotice({ problem }: { problem: Problem }) {
  const text = words();
  const { title, advice } = text.problems[problem.kind];
  const retry = () => {
    if (problem.kind === "refused") {
      // Asking for the same seat again would be refused again, or would take it from another tab.
      giveUpSeat(roomInAddress());
    }
    location.reload();
  };
  return (
    <Dialog class="problem" label={title}>
      <div role="alert">
        <h1>{title}</h1>
        <p>{problem.explanation ? said(problem.explanation) : advice}</p>
        {problem.message && <p class="note">{problem.message}</p>}
        {(problem.kind === "no-webgl" || problem.kind === "no-wasm" || problem.kind === "broken") && (
          <OpenInBrowser />
        )}
      </div>
      <footer>
        {problem.shutOut ? (
          <WaysIn ownRoom={problem.kind === "wrong-class"} />
        ) : problem.kind === "no-room" ? (
          <a class="button primary" href={roomAddress(MAIN_ROOM)}>
            {text.mainRoom}
          </a>
        ) : (
          <button type="button" class="primary" onClick={retry}>
            {text.tryAgain}
          </button>
        )}
        <LanguageSwitch />
      </footer>
    </Dialog>
  );
}
