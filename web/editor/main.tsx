import { effect, signal } from "@preact/signals";
import { render } from "preact";
import type { Editing } from "./model/editing";
import { fetchKit, type Kit, loadSession, session } from "./model/server";
import { Home } from "./screens/home";
import { SignIn } from "./screens/sign-in";
import { WorkDialog, whileWaiting } from "./screens/work";
import { Workspace } from "./screens/workspace";
import { words } from "./words";
import "../screens/styles/base.css";
import "./styles/forms.css";
import "./styles/screens.css";
import "./styles/plan.css";

const kit = signal<Kit | undefined>(undefined);
const editing = signal<Editing | undefined>(undefined);

function open(opened?: Editing): void {
  editing.value = opened;
}

function App() {
  const account = session.value?.account;
  return (
    <>
      {editing.value && <Workspace editing={editing.value} close={() => open()} />}
      {!editing.value && account && kit.value && <Home kit={kit.value} open={open} />}
      <WorkDialog />
      {account === null && <SignIn />}
    </>
  );
}

effect(() => {
  document.title = words().title;
  document.documentElement.lang = words().locale;
});
session.subscribe((known) => {
  if (known?.account && !kit.value) {
    whileWaiting(words().loading, async () => {
      kit.value = await fetchKit();
    });
  }
});
// For the browser tests and the console. It is not a public interface.
Object.assign(window, { lukaoEditing: editing });
render(<App />, document.getElementById("app") ?? document.body);
whileWaiting(words().loading, loadSession);
