import type { FeatureKind, Plan, PlanNode, Road, Turn } from "../model/draft";
import { kindOf, type Path, partAt } from "../model/paths";
import { opposite, reverseRoad, shortenRoutes } from "../model/road-edits";
import type { LayerProps } from "../plan/handles";
import { Placer, RoadPen, roadCutter } from "../plan/tools";
import { FEATURE_KINDS, TURN_ARROWS } from "../plan/town-layer";
import { words } from "../words";
import {
  Button,
  entry,
  NameField,
  NoImporter,
  NumberField,
  PlaceFields,
  Select,
  Selected,
  Toggle,
  ToolButton,
} from "./fields";

const TURNS: Turn[] = ["u-turn", "left", "straight", "right"];

export function RoadsPanel({ editing }: LayerProps) {
  const text = words().roads;
  const tool = editing.tool.value;
  const hasRoads = Boolean(editing.plan.value?.road?.length);
  const placer = (kind: FeatureKind) => () =>
    new Placer(kind, editing, ({ plan }, at) => {
      if (plan) {
        plan[kind] = [...(plan[kind] ?? []), { at }];
      }
      return ["plan", kind, (plan?.[kind]?.length ?? 1) - 1];
    });
  if (!editing.kit.importer) {
    return <NoImporter />;
  }
  return (
    <>
      <div class="buttons">
        <ToolButton
          editing={editing}
          name="road"
          make={() => new RoadPen(editing)}
          class={hasRoads ? "" : "primary"}
        />
        <ToolButton editing={editing} name="cut" make={() => roadCutter(editing)} disabled={!hasRoads} />
        {FEATURE_KINDS.map((kind) => (
          <ToolButton key={kind} editing={editing} name={kind} make={placer(kind)} disabled={!hasRoads} />
        ))}
      </div>
      {tool instanceof RoadPen && (
        <Select
          label={text.lanesEachWay}
          names={{ 1: "1", 2: "2", 3: "3" } as Record<string, string>}
          value={String(tool.lanes.value)}
          set={(lanes) => {
            tool.lanes.value = Number(lanes);
          }}
        />
      )}
      <RoadSelection editing={editing} />
    </>
  );
}

function RoadSelection({ editing }: LayerProps) {
  const text = words().roads;
  const path = editing.selection.value;
  if (!path || partAt(editing.draft, path) === undefined) {
    return <p class="note">{text.about}</p>;
  }
  const feature = FEATURE_KINDS.find((kind) => kind === path[1]);
  if (feature) {
    return (
      <Selected editing={editing} title={text.features[feature]}>
        {feature !== "crossing" && (
          <NameField label={text.label} {...entry({ editing }, [...path, "label"])} />
        )}
      </Selected>
    );
  }
  if (kindOf(path) === "plan.road.via") {
    return <Selected editing={editing} title={words().place.bend} />;
  }
  return path[1] === "node" ? (
    <NodeForm editing={editing} path={path} />
  ) : (
    <RoadForm editing={editing} path={path} />
  );
}

function NodeForm({ editing, path }: LayerProps & { path: Path }) {
  const text = words().roads;
  const { control = "priority", crossings = control === "signals" } =
    partAt<PlanNode>(editing.draft, path) ?? {};
  return (
    <Selected editing={editing} title={text.junction}>
      <Select
        label={text.control}
        names={text.controls}
        value={control}
        set={(chosen) => editing.set([...path, "control"], chosen)}
      />
      <Toggle
        label={text.crossings}
        value={crossings}
        set={(on) => editing.set([...path, "crossings"], on)}
      />
      <NumberField
        label={text.cornerRadius}
        unit="m"
        usual={12}
        {...entry<number>({ editing }, [...path, "corner_radius_m"])}
      />
      <PlaceFields editing={editing} path={path} turns={false} />
    </Selected>
  );
}

function RoadForm({ editing, path }: LayerProps & { path: Path }) {
  const text = words().roads;
  const road = partAt<Road>(editing.draft, path);
  const { id = "", lanes = 1, lanes_back = lanes, cycle_lanes = false, centre_line } = road ?? {};
  const change = (edit: (road: Road, plan: Plan) => void) =>
    editing.changePart<Road>(path, (each, { plan }) => plan && edit(each, plan));
  const setLanes = (counts: Partial<Road>) =>
    change((each, plan) => {
      Object.assign(each, { lanes, lanes_back, turns: undefined, turns_back: undefined }, counts);
      shortenRoutes(plan);
    });
  const number = (key: keyof Road) => entry<number>({ editing }, [...path, key]);
  const setCentreLine = (chosen: string) =>
    editing.set([...path, "centre_line"], chosen === "usual" ? undefined : chosen);
  return (
    <Selected editing={editing} title={text.road}>
      <NumberField label={`${text.lanes} A → B`} value={lanes} set={(count) => setLanes({ lanes: count })} />
      <NumberField
        label={`${text.lanes} B → A`}
        value={lanes_back}
        set={(count) => setLanes({ lanes_back: count })}
      />
      <NumberField label={text.limit} unit="km/h" usual={40} {...number("limit_kmh")} />
      <NumberField label={text.laneWidth} unit="m" usual={3.5} {...number("lane_width_m")} />
      <NumberField label={text.median} unit="m" usual={0} {...number("median_m")} />
      <NumberField label={text.bendRadius} unit="m" usual={60} {...number("bend_radius_m")} />
      <NumberField label={text.rank} usual={lanes} {...number("rank")} />
      <Select
        label={text.centreLine}
        names={text.centreLines}
        value={centre_line ?? "usual"}
        set={setCentreLine}
      />
      <Toggle
        label={text.cycleLanes}
        value={cycle_lanes}
        set={(on) => editing.set([...path, "cycle_lanes"], on)}
      />
      <LaneTurns editing={editing} path={path} street={id} end="B" />
      <LaneTurns editing={editing} path={path} street={opposite(id)} end="A" />
      <Button act={() => change((each, plan) => reverseRoad(plan, each))}>{text.swap}</Button>
    </Selected>
  );
}

/** The arrows painted in each lane before a junction, from left to right as the driver sees them. */
function LaneTurns({ editing, path, street, end }: LayerProps & { path: Path; street: string; end: string }) {
  const text = words().roads;
  const key = end === "B" ? "turns" : "turns_back";
  const built = editing.checks.town.value?.streets.find(({ id }) => id === street);
  const chosen = partAt<Turn[][]>(editing.draft, [...path, key]);
  const lanes = chosen ?? built?.lanes.map(({ turns }) => turns) ?? [];
  if (!built?.next.length) {
    return null;
  }
  const toggle = (lane: number, turn: Turn) => () => {
    const toggled = (turns: Turn[]) => TURNS.filter((each) => turns.includes(each) !== (each === turn));
    const wanted = lanes.map((turns, index) => (index === lane ? toggled(turns) : turns));
    if (wanted.every((turns) => turns.length > 0)) {
      // The coach's arrows overrule a map's restrictions.
      editing.changePart<Road>(path, (road) =>
        Object.assign(road, { [key]: wanted, [`no_${key}`]: undefined }),
      );
    }
  };
  const rows = lanes
    .map((turns, lane) => ({ turns, lane, name: text.laneFromLeft(lanes.length - lane) }))
    .reverse();
  return (
    <fieldset class="lane-turns">
      <legend>{text.turnsAt(end)}</legend>
      {rows.map(({ turns, lane, name }) => (
        <div key={name} class="buttons">
          <span>{name}</span>
          {TURNS.map((turn) => (
            <Button
              key={turn}
              label={`${name}: ${text.turns[turn]}`}
              pressed={turns.includes(turn)}
              act={toggle(lane, turn)}
            >
              <svg viewBox="-2.600 -2.600 5.200 5.200" aria-hidden="true">
                <path transform="scale(1 -1) rotate(90)" d={TURN_ARROWS[turn]} />
              </svg>
            </Button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
