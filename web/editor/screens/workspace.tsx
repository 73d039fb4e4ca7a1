import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { type Editing, STEPS, type Step } from "../model/editing";
import { openRoomOn, runTask, session } from "../model/server";
import { Button, ToolButton } from "../panels/fields";
import { CarPanel, PromptsPanel, RulesPanel } from "../panels/local-panels";
import { NotesPanel } from "../panels/notes-panel";
import { PicturePanel } from "../panels/picture-panel";
import { RoadsPanel } from "../panels/roads-panel";
import { RoutePanel } from "../panels/route-panel";
import { SceneryPanel } from "../panels/scenery-panel";
import { YardPanel } from "../panels/yard-panel";
import type { LayerProps } from "../plan/handles";
import { PlanView } from "../plan/plan-view";
import { Ruler } from "../plan/tools";
import { said, words } from "../words";
import { OtherLanguage } from "./brand";
import { shortcutFor } from "./shortcuts";
import { drivingAddress } from "./site-list";
import { isWaiting, whileWaiting } from "./work";

const PANELS: Record<Step, FunctionComponent<LayerProps>> = {
  picture: PicturePanel,
  yard: YardPanel,
  roads: RoadsPanel,
  scenery: SceneryPanel,
  route: RoutePanel,
  car: CarPanel,
  rules: RulesPanel,
  prompts: PromptsPanel,
};

export function Workspace({ editing, close }: LayerProps & { close: () => void }) {
  const text = words();
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const covered = isWaiting() || !session.value?.account;
      const action = covered ? undefined : shortcutFor(event, editing, () => save(editing));
      if (action) {
        event.preventDefault();
        action();
      }
    };
    const leave = (event: BeforeUnloadEvent) => {
      if (editing.unsaved.value) {
        event.preventDefault();
        event.returnValue = text.workspace.confirmLeave;
      }
    };
    addEventListener("keydown", press);
    addEventListener("beforeunload", leave);
    return () => {
      removeEventListener("keydown", press);
      removeEventListener("beforeunload", leave);
      editing.checks.stop();
    };
  }, [editing]);

  const step = editing.step.value;
  const Panel = PANELS[step];
  return (
    <main class="workspace">
      <TopBar editing={editing} close={close} />
      <nav>
        {STEPS.map((each, index) => (
          <Button key={each} pressed={each === step} act={() => editing.goTo(each)}>
            <b class="step-number">{index + 1}</b> {text.steps[each]}
          </Button>
        ))}
      </nav>
      <aside>
        <div class="form">
          <Panel editing={editing} />
        </div>
        <NotesPanel editing={editing} />
      </aside>
      <div class="stage">
        <PlanView editing={editing} />
        <ToolHint editing={editing} />
        <div class="view-buttons">
          <ToolButton editing={editing} name="measure" make={() => new Ruler("measure", editing)} />
          <Button act={() => editing.showAll()}>{text.workspace.showAll}</Button>
          <Button label={text.workspace.closer} act={() => editing.camera.zoom(0.5)}>
            +
          </Button>
          <Button label={text.workspace.farther} act={() => editing.camera.zoom(2)}>
            −
          </Button>
        </div>
      </div>
    </main>
  );
}

function TopBar({ editing, close }: LayerProps & { close: () => void }) {
  const text = words().workspace;
  const { history, unsaved, saved } = editing;
  const leave = () => {
    if (!unsaved.value || confirm(text.confirmLeave)) {
      close();
    }
  };
  return (
    <header>
      <Button class="quiet" act={leave}>
        ← {text.sites}
      </Button>
      <h1 class="site-title">{said(editing.site.value.name)}</h1>
      <span class="note" role="status">
        {unsaved.value ? text.unsaved : text.saved(saved.value?.site.revisions[0].number ?? 0)}
      </span>
      <Button disabled={!history.canUndo.value} act={() => editing.undo()}>
        {text.undo}
      </Button>
      <Button disabled={!history.canRedo.value} act={() => history.redo()}>
        {text.redo}
      </Button>
      <Button act={() => save(editing)}>{text.save}</Button>
      <Button class="primary" act={() => driveNow(editing)}>
        {text.drive}
      </Button>
      <OtherLanguage />
    </header>
  );
}

function ToolHint({ editing }: LayerProps) {
  const text = words();
  const tool = editing.tool.value;
  if (!tool) {
    return null;
  }
  return (
    <div class="hint" role="status">
      <p class={tool.refused.value ? "bad" : ""}>
        {tool.refused.value ? text.route.noWay : text.tools[tool.name].hint}
      </p>
      <Button act={() => tool.finish()}>{text.workspace.done}</Button>
    </div>
  );
}

function save(editing: Editing): void {
  const { draft, saved, unsaved } = editing;
  if (!unsaved.value) {
    return;
  }
  whileWaiting(words().workspace.saving, async (progress) => {
    const { site, errors } = await runTask("save", { draft, site: saved.value?.site.id }, progress);
    saved.value = { site, draft };
    return errors.length > 0 ? [words().workspace.savedUndrivable] : [];
  });
}

/** In a room of its own, without saving. */
function driveNow(editing: Editing): void {
  const text = words().workspace;
  const error = editing.checks.notes.value.find(({ severity }) => severity === "error");
  // A browser lets a tab open only straight after the click.
  const tab = error && !editing.checks.behind.value ? null : window.open();
  tab?.document.body.append(text.preparing);
  whileWaiting(text.preparing, async (progress) => {
    try {
      const { content, errors } = await runTask("trial", { draft: editing.draft }, progress);
      if (!content || !tab) {
        throw new Error(errors.length > 0 ? text.fixFirst : text.blocked);
      }
      tab.location.href = drivingAddress(await openRoomOn(content));
    } catch (cause) {
      tab?.close();
      throw cause;
    }
  });
}
