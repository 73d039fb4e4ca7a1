import { useMemo } from "preact/hooks";
import { said } from "../../i18n";
import { LanguageSwitch } from "../../screens/widgets";
import type { Desk } from "../desk";
import { Microphone } from "../talk/microphone";
import { words } from "../words";
import { useKeys } from "./keys";
import { Learners } from "./learners";
import { Orders } from "./orders";
import { SceneChoices } from "./scene-choices";
import { SightPane } from "./sight-pane";

export function Console({ desk }: { desk: Desk }) {
  const microphone = useMemo(
    () =>
      new Microphone(
        (samples) => void desk.line.give(desk.addressee, { type: "voice", samples }),
        () => desk.tell({ text: words().orders.microphoneRefused, failed: true }),
      ),
    [desk],
  );
  useKeys(desk, microphone);
  return (
    <div class="desk">
      <Header desk={desk} />
      <main>
        <Learners desk={desk} />
        <SightPane desk={desk} />
        <Orders desk={desk} microphone={microphone} />
        <SceneChoices desk={desk} />
      </main>
    </div>
  );
}

function Header({ desk }: { desk: Desk }) {
  const text = words();
  const { core, room } = desk.venue;
  const { phase } = desk.line.lesson.value;
  const trouble = phase === "reconnecting" ? text.reconnecting : text.connecting;
  const notice = phase === "driving" ? desk.notice.value : { text: trouble, failed: true };
  return (
    <header>
      <h1>
        {text.heading} <span class="note">{room.class_name ?? said(core.content.name)}</span>
      </h1>
      <p class="notices" role="status">
        {notice && <span class={notice.failed ? "notice failed" : "notice"}>{notice.text}</span>}
      </p>
      <a class="button quiet" href={room.class_name ? `school.html#/class/${room.id}` : "school.html"}>
        {text.school}
      </a>
      <LanguageSwitch />
    </header>
  );
}
