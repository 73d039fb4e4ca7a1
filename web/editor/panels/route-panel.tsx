import type { RoadItemKind } from "../../core/types";
import { FileButton } from "../../screens/file-button";
import { ItemIcon, ROAD_ICONS } from "../../screens/item-icon";
import type { Route } from "../model/draft";
import { freeId } from "../model/paths";
import { opposite } from "../model/road-edits";
import { runTask, upload } from "../model/server";
import type { LayerProps } from "../plan/handles";
import { routeSketch } from "../plan/route-layer";
import { RoutePen } from "../plan/tools";
import { whileWaiting } from "../screens/work";
import { said, words } from "../words";
import { Button, NoImporter, ToolButton } from "./fields";

export function RoutePanel({ editing }: LayerProps) {
  const text = words().route;
  const routes = editing.plan.value?.route ?? [];
  const shown = routes[editing.route.value];
  const show = (index: number) => {
    editing.route.value = index;
    editing.tool.value = undefined;
  };
  const newPen = () => {
    editing.route.value = routes.length;
    return new RoutePen(editing);
  };
  const find = (track?: File) =>
    whileWaiting(text.finding, async (progress) => {
      // The importer refuses a plan with a route that cannot be driven, such as one that is half clicked.
      const drivable = routes.filter(({ id }) =>
        editing.checks.town.value?.routes.some((built) => built.id === id),
      );
      const draft = { ...editing.draft, plan: { format: 1, ...editing.draft.plan, route: drivable } };
      const found = await runTask(
        "route",
        { draft, upload: track && (await upload(track, editing.kit)) },
        progress,
      );
      const added = found.draft.plan?.route?.slice(-1) ?? [];
      editing.set(
        ["plan", "route"],
        [...routes, ...added.map((route) => ({ ...route, id: freeId("", routes) }))],
      );
      show(routes.length);
    });
  if (!editing.kit.importer) {
    return <NoImporter />;
  }
  if (!editing.checks.town.value?.streets.length) {
    return <p class="note">{text.noRoads}</p>;
  }
  return (
    <>
      <div class="buttons">
        <ToolButton editing={editing} name="route" make={newPen} class={shown ? "" : "primary"} />
        <Button act={() => find()}>{text.automatic}</Button>
        {editing.draft.files["land.tif"] && (
          <FileButton accept=".gpx" take={find}>
            {text.gpx}
          </FileButton>
        )}
      </div>
      <div class="buttons">
        {routes.map(({ id }, index) => (
          <Button key={id} pressed={index === editing.route.value} act={() => show(index)}>
            {text.named(id)}
          </Button>
        ))}
      </div>
      {shown ? <RouteForm editing={editing} route={shown} /> : <p class="note">{text.about}</p>}
    </>
  );
}

function RouteForm({ editing, route }: LayerProps & { route: Route }) {
  const text = words().route;
  const path = ["plan", "route", editing.route.value];
  const sketch = routeSketch({ editing });
  const { streets, item: pins = [] } = route;
  const carryOn = () => {
    editing.tool.value = new RoutePen(editing);
  };
  const remove = () => {
    editing.set(path, undefined);
    editing.route.value = 0;
  };
  const reverse = () => editing.set(path, { id: route.id, streets: streets.map(opposite).reverse() });
  const reversible = streets.every((id) =>
    editing.checks.town.value?.streets.some((street) => street.id === opposite(id)),
  );
  return (
    <section class="card" aria-label={text.named(route.id)}>
      <header>
        <h3>
          {text.named(route.id)}
          {sketch && ` · ${(sketch.length_m / 1000).toFixed(2)} km`}
        </h3>
        <Button class="quiet" act={remove}>
          {words().remove}
        </Button>
      </header>
      <div class="buttons">
        <Button act={carryOn}>{text.carryOn}</Button>
        <Button
          disabled={streets.length < 2}
          act={() => editing.set([...path, "streets"], streets.slice(0, -1))}
        >
          {text.shorten}
        </Button>
        <Button disabled={!reversible} act={reverse}>
          {text.reverse}
        </Button>
        {pins.length > 0 && (
          <Button act={() => editing.set([...path, "item"], undefined)}>{text.unpin}</Button>
        )}
      </div>
      <p class="note">{sketch ? text.items : text.unfinished}</p>
      <ul class="route-items">
        {sketch &&
          (Object.keys(ROAD_ICONS) as RoadItemKind[]).map((kind) => {
            const missing = sketch.items.every((item) => item.kind !== kind);
            return (
              <li key={kind} class={missing ? "missing" : ""}>
                <ItemIcon kind={kind} />
                <p>
                  {said(editing.kit.titles[kind])}
                  {missing && <small>{text.needs(kind)}</small>}
                </p>
              </li>
            );
          })}
      </ul>
    </section>
  );
}
