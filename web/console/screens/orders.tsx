import { useState } from "preact/hooks";
import phrases from "../../../content/coach/phrases.json";
import type { Content, ItemKind, Subject } from "../../core/types";
import { words as pageWords, said } from "../../i18n";
import type { Desk } from "../desk";
import { hasMicrophone, type Microphone } from "../talk/microphone";
import { EVERYBODY, type Order } from "../types";
import { words } from "../words";

/** As src/protocol/identity.h allows. */
const LONGEST_MESSAGE = 200;

/** What the coach can say and do, to the chosen learner or to everybody. */
export function Orders({ desk, microphone }: { desk: Desk; microphone: Microphone }) {
  const text = words().orders;
  return (
    <section class="orders panel" aria-labelledby="orders-title">
      <Addressee desk={desk} />
      <fieldset class="phrases" aria-label={text.phrases}>
        {phrases.map((phrase) => (
          <button type="button" key={phrase.en} onClick={() => desk.give({ type: "say", text: phrase })}>
            {said(phrase)}
          </button>
        ))}
      </fieldset>
      <Message desk={desk} microphone={microphone} />
      <Tasks desk={desk} />
      <p class="note keys">{text.keys}</p>
    </section>
  );
}

function Addressee({ desk }: { desk: Desk }) {
  const text = words().orders;
  const learner = desk.chosen.value;
  const toAll = desk.addressee === EVERYBODY;
  const remove = async (name: string) => {
    if (confirm(text.confirmRemove(name)) && (await desk.give({ type: "remove" }))) {
      desk.choose(EVERYBODY);
    }
  };
  return (
    <div class="row">
      <h2 id="orders-title">{learner ? text.to(learner.name) : toAll ? text.toAll : text.gone}</h2>
      {!toAll && (
        <button type="button" onClick={() => desk.choose(EVERYBODY)}>
          {text.everybody}
        </button>
      )}
      {learner && !learner.bot && (
        <button type="button" onClick={() => remove(learner.name)}>
          {text.remove}
        </button>
      )}
      {learner && (
        <button type="button" class="brake" onClick={() => desk.give({ type: "brake" })}>
          {text.brake}
        </button>
      )}
    </div>
  );
}

function Message({ desk, microphone }: { desk: Desk; microphone: Microphone }) {
  const text = words().orders;
  const [typed, setTyped] = useState("");
  const say = async (event: Event) => {
    event.preventDefault();
    const line = typed.replace(/\s+/g, " ").trim();
    if (line !== "" && (await desk.give({ type: "say", text: { zh: line, en: line } }))) {
      setTyped((now) => (now === typed ? "" : now));
    }
  };
  return (
    <form class="row" onSubmit={say}>
      <input
        aria-label={text.message}
        placeholder={text.message}
        maxLength={LONGEST_MESSAGE}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit">{text.say}</button>
      <TalkButton desk={desk} microphone={microphone} />
    </form>
  );
}

function TalkButton({ desk, microphone }: { desk: Desk; microphone: Microphone }) {
  const text = words().orders;
  const live = microphone.live.value;
  const press = () =>
    hasMicrophone ? microphone.press() : desk.tell({ text: text.noMicrophone, failed: true });
  const release = () => microphone.release();
  const holds = (event: KeyboardEvent) => event.key === " " || event.key === "Enter";
  return (
    <button
      type="button"
      class="talk"
      aria-pressed={live}
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      onKeyDown={(event) => holds(event) && !event.repeat && press()}
      onKeyUp={(event) => holds(event) && release()}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {live ? text.talking : text.talk}
    </button>
  );
}

function Tasks({ desk }: { desk: Desk }) {
  const text = words().orders;
  const { subjects } = pageWords();
  const { content } = desk.venue.core;
  const offered = itemsOn(content);
  const [item, setItem] = useState(offered[0]?.[1][0]);
  const place = (order: Extract<Order, { type: "practice" | "test" | "free" }>) => {
    const busy = desk.learners.value.filter(({ bot, status }) => !bot && status.examined).length;
    if (desk.addressee !== EVERYBODY || busy === 0 || confirm(text.confirmAll(busy))) {
      void desk.give(order);
    }
  };
  const subjectOfItem = offered.find(([, kinds]) => item && kinds.includes(item))?.[0] ?? "yard";
  return (
    <div class="row">
      <select
        aria-label={text.item}
        value={item}
        onChange={(event) => setItem(event.currentTarget.value as ItemKind)}
      >
        {offered.map(([subject, kinds]) => (
          <optgroup key={subject} label={subjects[subject]}>
            {kinds.map((kind) => (
              <option key={kind} value={kind}>
                {said(content.titles[kind])}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <button type="button" onClick={() => item && place({ type: "practice", item })}>
        {text.put}
      </button>
      {offered.map(([subject]) => (
        <button type="button" key={subject} onClick={() => place({ type: "test", subject })}>
          {text.test(subjects[subject])}
        </button>
      ))}
      <button
        type="button"
        onClick={() => place({ type: "free", subject: desk.chosen.value?.status.subject ?? subjectOfItem })}
      >
        {text.free}
      </button>
    </div>
  );
}

/** The kinds of item in each subject that the site has. */
function itemsOn({ items, road_items }: Content): [Subject, ItemKind[]][] {
  const kindsOf = (some: { kind: ItemKind }[]) => [...new Set(some.map(({ kind }) => kind))];
  const both: [Subject, ItemKind[]][] = [
    ["yard", kindsOf(items)],
    ["road", kindsOf(road_items)],
  ];
  return both.filter(([, kinds]) => kinds.length > 0);
}
