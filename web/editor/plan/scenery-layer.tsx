import { pairs } from "../../core/points";
import { areaPath, linePath } from "../../screens/svg";
import type { MapBuilding, Point, Prop } from "../model/draft";
import { type Path, samePath } from "../model/paths";
import { minus, plus, rounded, times } from "../model/vectors";
import { type LayerProps, PointHandles, placeGrip, placing, selectedClass } from "./handles";

const CROWN_RADIUS_M = 2.5;

/** What the importer has planted and built by itself. It cannot be picked. */
export function InventedLayer({ editing }: LayerProps) {
  const town = editing.checks.town.value;
  const dots = pairs(town?.trees ?? []).map(([x, y]) => `M${x} ${y}h0`);
  return (
    <g class="invented">
      <path class="building" d={areaPath(town?.invented_buildings ?? [])} />
      <path class="trees" d={dots.join("")} stroke-width={2 * CROWN_RADIUS_M} />
    </g>
  );
}

/** The buildings and trees that came with a map. */
export function MapSceneryLayer({ editing }: LayerProps) {
  const plan = editing.plan.value;
  const picking = editing.step.value === "scenery";
  const selection = picking ? editing.selection.value : undefined;
  return (
    <g class="scenery layer" data-steps={editing.kit.importer ? "scenery" : ""}>
      {plan?.building?.map((building, index) => {
        const path = ["plan", "building", index];
        const selected = samePath(selection, path);
        const rings = [building.outline, ...(building.courtyards ?? [])];
        return (
          <path
            key={path.join()}
            class={selected ? "building grip selected" : "building grip"}
            data-path={JSON.stringify(path)}
            d={rings.map((ring) => `${linePath(ring.flat())}Z`).join("")}
            onPointerDown={selected ? buildingGrip({ editing }, path, building) : undefined}
          />
        );
      })}
      {selection?.[1] === "building" && (
        <PointHandles editing={editing} list={[...selection.slice(0, 3), "outline"]} />
      )}
      {picking &&
        plan?.tree?.map(({ at: [x, y] }, index) => {
          const path = ["plan", "tree", index];
          return (
            <circle
              key={path.join()}
              class={`tree ${selectedClass(editing, path)}`}
              cx={x}
              cy={y}
              r={CROWN_RADIUS_M}
              onPointerDown={placeGrip(editing, path)}
            />
          );
        })}
    </g>
  );
}

function buildingGrip({ editing }: LayerProps, path: Path, { outline, courtyards }: MapBuilding) {
  return (press: PointerEvent) => {
    const from = editing.camera.under(press);
    editing.camera.follow(press, (move) => {
      const shifted = (ring: Point[]) =>
        ring.map((corner) => rounded(plus(corner, minus(editing.camera.under(move), from))));
      const moved = { outline: shifted(outline), courtyards: courtyards?.map(shifted) };
      editing.changePart<MapBuilding>(path, (building) => Object.assign(building, moved), press);
    });
  };
}

/** Those that the coach has placed. */
export function PropLayer({ editing }: LayerProps) {
  return (
    <g class="scenery layer" data-steps="scenery">
      {editing.site.value.prop?.map((prop, index) => {
        const path = ["site", "prop", index];
        return (
          <g key={path.join()} class={selectedClass(editing, path)} onPointerDown={placeGrip(editing, path)}>
            {Array.from({ length: prop.count ?? 1 }, (_, copy) =>
              plus(prop.at, times(prop.step ?? [0, 0], copy)),
            ).map((at) => (
              <PropShape key={at.join()} prop={{ ...prop, at }} />
            ))}
          </g>
        );
      })}
    </g>
  );
}

function PropShape({ prop }: { prop: Prop }) {
  const { kind, depth_m = 0, width_m = 0 } = prop;
  if (kind === "building") {
    return (
      <rect
        class="building"
        transform={placing(prop)}
        x={-depth_m / 2}
        y={-width_m / 2}
        width={depth_m}
        height={width_m}
      />
    );
  }
  return (
    <circle
      class={kind === "tree" ? "tree" : "building"}
      transform={placing(prop)}
      r={kind === "tree" ? CROWN_RADIUS_M : 0.6}
    />
  );
}
