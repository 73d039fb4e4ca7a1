import { host } from "@host";
import { useEffect, useRef } from "preact/hooks";
import { hasBothSubjects } from "../core/items";
import { signIn } from "../drive/account";
import { settings } from "../drive/settings";
import type { Venue } from "../drive/venue";
import { said, words } from "../i18n";
import { KeyList } from "./key-list";
import { conditionsOf } from "./menu/new-room";
import { OtherSites } from "./other-sites";
import { SoloFooter } from "./solo-footer";
import { Greeting, SchoolLinks } from "./who";
import { LanguageSwitch, Setting } from "./widgets";

const LONGEST_NAME = 20;

export function classNames() {
  const { classes } = words();
  return { C2: `C2 ${classes.C2}`, C1: `C1 ${classes.C1}` };
}

export function subjectNames() {
  const { subjects, places } = words();
  return { yard: `${subjects.yard} ${places.yard}`, road: `${subjects.road} ${places.road}` };
}

export function Welcome({ venue: { room, core }, join }: { venue: Venue; join: () => void }) {
  const text = words();
  const field = useRef<HTMLInputElement>(null);
  const go = useRef<HTMLButtonElement>(null);
  const account = signIn.value?.account;
  useEffect(() => (field.current ?? go.current)?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    if (field.current) {
      const guest = `${text.welcome.guest} ${Math.floor(100 + 900 * Math.random())}`;
      settings.name.value = field.current.value.trim() || guest;
    }
    join();
  };
  return (
    <main class="welcome">
      <form class="panel" onSubmit={submit}>
        <header>
          <img src="icon.svg" alt="" />
          <h1>
            路考 <span>Lukao</span>
          </h1>
          <LanguageSwitch />
        </header>
        <p class="tagline">{text.tagline}</p>
        {account ? (
          <Greeting name={account.name} room={room} />
        ) : (
          <label class="field">
            {text.welcome.name}
            <input
              ref={field}
              defaultValue={settings.name.value}
              placeholder={text.welcome.guest}
              maxLength={LONGEST_NAME}
              autocomplete="nickname"
            />
          </label>
        )}
        {hasBothSubjects(core.content) && (
          <Setting label={text.welcome.subject} names={subjectNames()} setting={settings.subject} />
        )}
        <Setting label={text.welcome.licenceClass} names={classNames()} setting={settings.licenceClass} />
        <button ref={go} type="submit" class="primary">
          {text.welcome.go}
        </button>
        <p class="note">
          {said(core.content.name)} · {text.welcome.here(room.drivers + room.bots)} · {conditionsOf(room)}
        </p>
        <OtherSites room={room} />
        {host.solo ? <SoloFooter core={core} /> : <SchoolLinks room={room} />}
      </form>
      <KeyList />
    </main>
  );
}
