import { host } from "@host";
import { useEffect, useState } from "preact/hooks";
import type { AttemptSummary } from "../../core/api";
import type { Drive } from "../../drive/drive";
import { said, words } from "../../i18n";
import { isScored } from "../sheet/sheet-body";
import { ProgressLink } from "../who";

/** The latest attempts of whoever has signed in, or else of this browser's guest. */
export function SheetList({ drive }: { drive: Drive }) {
  const text = words();
  const [attempts, setAttempts] = useState<AttemptSummary[]>();
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    host.attempts().then(setAttempts, setFailure);
  }, []);
  const open = (id: string) =>
    host.sheet(id).then((sheet) => {
      drive.overlay.value = { kind: "sheet", sheet, saving: { state: "saved", id } };
    }, setFailure);

  if (failure) {
    return (
      <p class="empty bad" role="alert">
        {text.sheet.unavailable} {failure.message}
      </p>
    );
  }
  if (!attempts?.length) {
    return <p class="empty">{attempts ? text.sheet.none : text.sheet.loading}</p>;
  }
  const dates = new Intl.DateTimeFormat(text.locale, {
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
  return (
    <ul class="attempts">
      {attempts.map(({ id, finished_at, subject, mode, item, outcome, score, class: licenceClass }) => (
        <li key={id}>
          <button type="button" onClick={() => open(id)}>
            <strong>{item ? said(drive.venue.core.content.titles[item]) : text.modes[mode]}</strong>
            <span class="note">
              {text.subjects[subject]} · {licenceClass} · {dates.format(new Date(finished_at))}
              {host.solo && ` · ${text.solo.unverified}`}
            </span>
            <span class={`outcome ${outcome}`}>{text.outcomes[outcome]}</span>
            <output>{isScored(outcome) ? score : "–"}</output>
          </button>
        </li>
      ))}
      <li>{host.solo ? <p class="note">{text.solo.results}</p> : <ProgressLink />}</li>
    </ul>
  );
}
