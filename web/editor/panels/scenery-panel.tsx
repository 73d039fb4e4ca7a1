import type { Prop } from "../model/draft";
import { kindOf, partAt } from "../model/paths";
import type { LayerProps } from "../plan/handles";
import { Placer } from "../plan/tools";
import { words } from "../words";
import { entry, NameField, NumberField, PlaceFields, Selected, Toggle, ToolButton } from "./fields";

export function SceneryPanel({ editing }: LayerProps) {
  const text = words().scenery;
  const plan = editing.plan.value;
  const treePlacer = () =>
    new Placer("tree", editing, ({ site }, at) => {
      site.prop = [...(site.prop ?? []), { kind: "tree", at, height_m: 8 }];
      return undefined;
    });
  const buildingPlacer = () =>
    new Placer("building", editing, ({ site }, at) => {
      site.prop = [...(site.prop ?? []), { kind: "building", at, depth_m: 14, width_m: 30, height_m: 12 }];
      return ["site", "prop", site.prop.length - 1];
    });
  return (
    <>
      <div class="buttons">
        <ToolButton editing={editing} name="building" make={buildingPlacer} />
        <ToolButton editing={editing} name="tree" make={treePlacer} />
      </div>
      {plan && editing.kit.importer && (
        <Toggle
          label={text.invent}
          value={plan.invent_scenery ?? false}
          set={(on) => editing.set(["plan", "invent_scenery"], on)}
        />
      )}
      <ScenerySelection editing={editing} />
    </>
  );
}

function ScenerySelection({ editing }: LayerProps) {
  const { scenery: text, place } = words();
  const path = editing.selection.value;
  const part = path && partAt<Partial<Prop>>(editing.draft, path);
  if (!path || !part) {
    return <p class="note">{text.about}</p>;
  }
  if (kindOf(path) === "plan.building.outline") {
    return <Selected editing={editing} title={text.corner} />;
  }
  const kind = part.kind ?? path[1];
  const number = (key: keyof Prop) => entry<number>({ editing }, [...path, key]);
  return (
    <Selected
      editing={editing}
      title={kind === "building" ? text.building : kind === "tree" ? text.tree : text.post}
    >
      <NumberField label={place.height} unit="m" {...number("height_m")} />
      {part.kind === "building" && (
        <>
          <NumberField label={place.length} unit="m" {...number("width_m")} />
          <NumberField label={place.width} unit="m" {...number("depth_m")} />
          <NameField label={text.sign} {...entry({ editing }, [...path, "label"])} />
        </>
      )}
      {part.at && <PlaceFields editing={editing} path={path} turns={kind !== "tree"} />}
    </Selected>
  );
}
