import { signal } from "@preact/signals";
import type { Draft, Point } from "../model/draft";
import type { Editing } from "../model/editing";
import { freeId, type Path } from "../model/paths";
import { addRoad, joinNear, nodeAt } from "../model/road-edits";
import { extendedTo, streetNear } from "../model/route-edits";
import { distance, rounded } from "../model/vectors";
import type { words } from "../words";

export type ToolName = keyof ReturnType<typeof words>["tools"];

/** What clicks on the plan do, in place of selecting. */
export abstract class Tool {
  /** Those clicked so far, which are drawn as a line. */
  readonly points = signal<Point[]>([]);
  /** Whether the last click could not be used. */
  readonly refused = signal(false);

  constructor(
    readonly name: ToolName,
    protected readonly editing: Editing,
  ) {}

  abstract click(at: Point): void;

  /** On Enter, or the Done button. */
  finish(): void {
    this.editing.tool.value = undefined;
  }
}

/** Measures along the points. For the picture's scale there are only two. */
export class Ruler extends Tool {
  click(at: Point): void {
    const startAgain = this.name === "scale" && this.points.value.length === 2;
    this.points.value = startAgain ? [at] : [...this.points.value, at];
  }
}

/** Adds something at each click. `add` may return what to select, which also ends the tool. */
export class Placer extends Tool {
  constructor(
    name: ToolName,
    editing: Editing,
    private readonly add: (draft: Draft, at: Point) => Path | undefined,
  ) {
    super(name, editing);
  }

  click(at: Point): void {
    let added: Path | undefined;
    this.editing.change((draft) => {
      added = this.add(draft, rounded(at));
    });
    if (added) {
      this.editing.selection.value = added;
      this.finish();
    }
  }
}

/** Cuts a road at a click, so that its two parts can differ, or a signal can stand there. */
export function roadCutter(editing: Editing): Tool {
  return new Placer("cut", editing, ({ plan }, at) => {
    if (!plan || !joinNear(plan, at, editing.camera.reach_m)) {
      return undefined;
    }
    const id = nodeAt(plan, at, editing.camera.reach_m);
    return ["plan", "node", plan.node?.findIndex((node) => node.id === id) ?? 0];
  });
}

/** A road ends at a click on another road, on its own start, or on its last point again. */
export class RoadPen extends Tool {
  readonly lanes = signal(1);

  constructor(editing: Editing) {
    super("road", editing);
  }

  click(at: Point): void {
    const { reach_m } = this.editing.camera;
    const { plan } = this.editing.draft;
    const points = this.points.value;
    const [first] = points;
    const [last] = points.slice(-1);
    if (last && distance(last, at) <= reach_m / 2) {
      this.draw();
      return;
    }
    const closing = first && points.length > 2 && distance(first, at) <= reach_m ? first : undefined;
    const join = closing ?? (plan && joinNear(plan, at, reach_m)?.at);
    this.points.value = [...points, join ?? at];
    if (join && first) {
      this.draw();
    }
  }

  override finish(): void {
    this.draw();
    super.finish();
  }

  private draw(): void {
    const points = this.points.value;
    const lanes = this.lanes.value;
    this.points.value = [];
    if (points.length > 1) {
      this.editing.change((draft) => {
        draft.plan ??= { format: 1 };
        addRoad(draft.plan, points, 1, { lanes, lanes_back: lanes, limit_kmh: lanes > 1 ? 60 : 40 });
      });
    }
  }
}

export class RoutePen extends Tool {
  constructor(editing: Editing) {
    super("route", editing);
  }

  click(at: Point): void {
    const { checks, camera, draft, route } = this.editing;
    const town = checks.town.value;
    const street = town && streetNear(town, at, camera.reach_m);
    const streets = street && extendedTo(town, draft.plan?.route?.[route.value]?.streets ?? [], street.id);
    this.refused.value = !streets;
    if (streets) {
      this.editing.change(({ plan }) => {
        if (plan) {
          plan.route ??= [];
          route.value = Math.min(route.value, plan.route.length);
          plan.route[route.value] = { id: freeId("", plan.route), ...plan.route[route.value], streets };
        }
      });
    }
  }
}
