// Who is driving, and the ways from the driving page to the school's.

import type { Room } from "../core/api";
import { schoolAddress, signIn } from "../drive/account";
import { whoWords } from "../i18n/who";

export function Greeting({ name, room }: { name: string; room: Room }) {
  return (
    <p class="greeting">
      <strong>{name}</strong> <span class="note">{room.class_name}</span>
    </p>
  );
}

export function NextLearner() {
  return (
    <a class="button" href={schoolAddress("next")}>
      {whoWords().next}
    </a>
  );
}

export function ProgressLink() {
  return (
    <a class="button" href="school.html#/person/me">
      {whoWords().progress}
    </a>
  );
}

export function SchoolLinks({ room }: { room: Room }) {
  const text = whoWords();
  const account = signIn.value?.account;
  return (
    <nav class="note other-sites school-links" aria-label={text.links}>
      <NextLearner />
      <ProgressLink />
      {!account && (
        <a class="button" href={schoolAddress("sign-in")}>
          {text.signIn}
        </a>
      )}
      {account && account.role !== "learner" && (
        <a class="button" href="school.html">
          {text.classes}
        </a>
      )}
      {room.coach && (
        <a class="button" href={`console.html?room=${room.id}`}>
          {text.teach}
        </a>
      )}
    </nav>
  );
}

/** For somebody whom a room has shut out. */
export function WaysIn({ ownRoom }: { ownRoom: boolean }) {
  const text = whoWords();
  return (
    <>
      <a class="button primary" href={ownRoom ? "./" : schoolAddress("sign-in")}>
        {ownRoom ? text.ownRoom : text.signIn}
      </a>
      <NextLearner />
    </>
  );
}
