import { computed, signal } from "@preact/signals";
import { Camera } from "../plan/camera";
import type { Tool } from "../plan/tools";
import { Checks } from "./checks";
import type { Draft, Point } from "./draft";
import { History } from "./history";
import { kindOf, type Path, partAt, putAt } from "./paths";
import { carryTracedEnds, removeRoads } from "./road-edits";
import type { Kit, SavedSite } from "./server";
import { minus, plus, times } from "./vectors";
import { forgetUnusedBypass, freeRoads, yardPoints } from "./yard-edits";

export const STEPS = ["picture", "yard", "roads", "scenery", "route", "car", "rules", "prompts"] as const;
export type Step = (typeof STEPS)[number];

/** One site while it is open in the editor. */
export class Editing {
  readonly history: History<Draft>;
  readonly checks: Checks;
  readonly camera = new Camera();
  readonly step = signal<Step>("yard");
  readonly selection = signal<Path | undefined>(undefined);
  /** Takes the clicks on the plan, which otherwise select. */
  readonly tool = signal<Tool | undefined>(undefined);
  /** Which of the plan's routes is shown. One past the last is a new one. */
  readonly route = signal(0);
  readonly saved = signal<{ site: SavedSite; draft?: Draft } | undefined>(undefined);

  // Each part on its own, so that dragging an item does not draw the town again.
  readonly site = computed(() => this.draft.site);
  readonly plan = computed(() => this.draft.plan);
  readonly picture = computed(() => this.draft.picture);
  readonly unsaved = computed(() => this.draft !== this.saved.value?.draft);

  constructor(
    readonly kit: Kit,
    draft: Draft,
    site?: SavedSite,
  ) {
    this.history = new History(draft);
    this.checks = new Checks(this.history.now);
    this.saved.value = site && { site, draft };
  }

  get draft(): Draft {
    return this.history.now.value;
  }

  change(edit: (draft: Draft) => void, gesture?: unknown): void {
    this.history.change(edit, gesture);
  }

  /** Changes one part, and whatever must follow from that. */
  changePart<T>(path: Path, edit: (part: T, draft: Draft) => void, gesture?: unknown): void {
    this.change((draft) => {
      const part = partAt<T>(draft, path);
      const course = path[1] === "course" ? draft.site.course?.[Number(path[2])] : undefined;
      if (part === undefined) {
        return;
      }
      if (course) {
        freeRoads(course);
      }
      const node = path[1] === "node" ? draft.plan?.node?.[Number(path[2])] : undefined;
      const [x = 0, y = 0] = node?.at ?? [];
      edit(part, draft);
      if (node && draft.plan) {
        carryTracedEnds(draft.plan, node.id, minus(node.at, [x, y]));
      }
      if (course) {
        forgetUnusedBypass(course);
      }
      if (path[1] === "apron") {
        // Places that were listed one by one would be left behind. They are now laid out on the aprons.
        delete draft.site.parking;
      }
    }, gesture);
  }

  /** Sets one entry of a part. `undefined` removes it. */
  set(path: Path, value: unknown, gesture?: unknown): void {
    this.changePart(path.slice(0, -1), (part) => putAt(part, path.slice(-1), value), gesture);
  }

  /** Takes back a tool's last point, or else the last change. */
  undo(): void {
    const points = this.tool.value?.points;
    if (points?.value.length) {
      points.value = points.value.slice(0, -1);
    } else {
      this.history.undo();
    }
  }

  goTo(step: Step): void {
    this.step.value = step;
    this.selection.value = undefined;
    this.tool.value = undefined;
  }

  canRemoveSelection(): boolean {
    const path = this.selection.value ?? [];
    const lastItem =
      kindOf(path) === "site.course.item" && partAt<unknown[]>(this.draft, path.slice(0, -1))?.length === 1;
    return typeof path[path.length - 1] === "number" && !lastItem;
  }

  removeSelection(): void {
    const path = this.selection.value;
    if (!path || !this.canRemoveSelection()) {
      return;
    }
    const kind = kindOf(path);
    this.selection.value = undefined;
    if (kind === "plan.road" || kind === "plan.node") {
      this.changePart<{ id: string }>(path, ({ id }, { plan }) => {
        if (plan) {
          removeRoads(plan, (road) => (kind === "plan.road" ? [road.id] : [road.from, road.to]).includes(id));
        }
      });
    } else {
      this.set(path, undefined);
    }
  }

  showAll(): void {
    const { site, plan, picture } = this.draft;
    const half = times(picture?.size_m ?? [0, 0], 0.5);
    const corners: Point[] = picture ? [minus(picture.centre, half), plus(picture.centre, half)] : [];
    const roads = [
      ...(plan?.node ?? []).map(({ at }) => at),
      ...(plan?.road ?? []).flatMap(({ via = [] }) => via),
    ];
    this.camera.show([...yardPoints(site), ...corners, ...roads]);
  }
}
