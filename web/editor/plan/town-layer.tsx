import { linePath } from "../../screens/svg";
import type { FeatureKind, Plan, Point, Turn } from "../model/draft";
import { startsWith } from "../model/paths";
import { nodesById, roadLine } from "../model/road-edits";
import type { TownSketch } from "../model/sketch";
import { words } from "../words";
import { bendGrip, type LayerProps, Pin, PointHandles, placeGrip, placing, selectedClass } from "./handles";

export const FEATURE_KINDS: FeatureKind[] = ["crossing", "school", "bus_stop"];

/** In metres, for a lane that runs along +x. */
export const TURN_ARROWS: Record<Turn, string> = {
  left: "M-2 0H.5V1.300M-.1.700l.6.600l.6-.6",
  straight: "M-2 0H2.400M1.700.6l.7-.6l-.7-.6",
  right: "M-2 0H.5V-1.300M-.1-.7l.6-.6l.6.600",
  "u-turn": "M-2 0H0a.55.55 0 0 1 0 1.100H-1.600M-1.100.600l-.5.500l.5.500",
};

const ringsPath = (rings: number[][]) => rings.map((ring) => `${linePath(ring)}Z`).join("");

/** The roads as the server last built them. */
export function BuiltTownLayer({ editing }: LayerProps) {
  const town = editing.checks.town.value;
  if (!town) {
    return null;
  }
  const lanes = town.streets.flatMap((street) => street.lanes);
  return (
    <g class="town">
      <path class="paving" d={ringsPath(town.kerbs)} />
      {town.aloft.map(({ centre, width_m }) => (
        <path key={centre.join()} class="aloft" stroke-width={width_m} d={linePath(centre)} />
      ))}
      <path class="lane close-up" d={lanes.map(({ centre }) => linePath(centre)).join("")} />
      <path class="zebra" d={town.crossings.map(linePath).join("")} />
      <LaneArrows town={town} />
    </g>
  );
}

function LaneArrows({ town }: { town: TownSketch }) {
  return (
    <g class="close-up">
      {town.streets.flatMap(({ id, lanes }) =>
        lanes.map(({ arrows, turns }) => (
          <path
            key={id + arrows.at}
            class="turns"
            transform={placing(arrows)}
            d={turns.map((turn) => TURN_ARROWS[turn]).join("")}
          />
        )),
      )}
    </g>
  );
}

/** The plan's own lines and points, which are what is dragged. */
export function StreetPlanLayer({ editing }: LayerProps) {
  const plan = editing.plan.value;
  if (!plan || editing.step.value !== "roads") {
    return null;
  }
  const nodes = nodesById(plan);
  return (
    <g class="street-plan layer" data-steps={editing.kit.importer ? "roads" : ""}>
      {plan.road?.map((road, index) => {
        const path = ["plan", "road", index];
        const line = roadLine(plan, road, nodes);
        const ends = [line[0], line[line.length - 1]] as [Point, Point];
        const selected = startsWith(editing.selection.value, path);
        // Only the selected road bends, so that the plan can still be dragged about among the others.
        const press = selected ? bendGrip(editing, [...path, "via"], ends, path) : undefined;
        return (
          <g
            key={road.id}
            class={selected ? "grip selected" : "grip"}
            data-path={JSON.stringify(path)}
            onPointerDown={press}
          >
            <path class="reach" d={linePath(line.flat())} />
            <path class="line" d={linePath(line.flat())} />
          </g>
        );
      })}
      <SelectedRoad editing={editing} plan={plan} />
      {plan.node?.map(({ id, at, control }, index) => {
        const path = ["plan", "node", index];
        return (
          <Pin key={id} at={at} class={selectedClass(editing, path)} press={placeGrip(editing, path)}>
            <circle class={`node ${control ?? ""}`} r="6" />
          </Pin>
        );
      })}
      {FEATURE_KINDS.flatMap((kind) =>
        plan[kind]?.map(({ at }, index) => {
          const path = ["plan", kind, index];
          return (
            <Pin
              key={path.join()}
              at={at}
              class={`${selectedClass(editing, path)} feature`}
              press={placeGrip(editing, path)}
            >
              <rect x="-9" y="-9" width="18" height="18" rx="4" />
              <text>{words().roads.marks[kind]}</text>
            </Pin>
          );
        }),
      )}
    </g>
  );
}

/** Its corners, and the letters by which its form names its two ends. */
function SelectedRoad({ editing, plan }: LayerProps & { plan: Plan }) {
  const [, list, index] = editing.selection.value ?? [];
  const road = list === "road" ? plan.road?.[Number(index)] : undefined;
  if (!road) {
    return null;
  }
  const nodes = nodesById(plan);
  return (
    <>
      <PointHandles editing={editing} list={["plan", "road", Number(index), "via"]} />
      {Object.entries({ A: road.from, B: road.to }).map(([letter, id]) => (
        <Pin key={letter} at={nodes.get(id)?.at ?? [0, 0]} class="caption">
          <text y="-18">{letter}</text>
        </Pin>
      ))}
    </>
  );
}
