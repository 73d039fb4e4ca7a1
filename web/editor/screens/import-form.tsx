import { Editing } from "../model/editing";
import { runTask, upload } from "../model/server";
import { NoImporter } from "../panels/fields";
import { words } from "../words";
import type { HomeProps } from "./home";
import { whileWaiting } from "./work";

const SIDES = ["west", "south", "east", "north"] as const;

export function ImportForm({ kit, open }: HomeProps) {
  const text = words().importing;
  if (!kit.importer) {
    return <NoImporter />;
  }
  const submit = (event: Event) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const sides = SIDES.map((side) => form.get(side));
    whileWaiting(text.working, async (progress) => {
      const send = async (field: string) => {
        const ids = [];
        for (const file of (form.getAll(field) as File[]).filter(({ name }) => name)) {
          progress(`${words().uploading} ${file.name}`);
          ids.push(await upload(file, kit));
        }
        return ids;
      };
      const [map] = await send("map");
      const order = {
        map,
        elevation: await send("elevation"),
        bbox: sides.some(Boolean) ? sides.join() : "",
      };
      const { draft, warnings } = await runTask("import", order, progress);
      const editing = new Editing(kit, { ...draft, site: { ...draft.site, name: kit.starter.name } });
      editing.goTo("roads");
      open(editing);
      return warnings;
    });
  };
  return (
    <form class="card import" onSubmit={submit}>
      <label class="field">
        {text.map}
        <input type="file" name="map" />
      </label>
      <p class="note">{text.mapAbout}</p>
      <label class="field">
        {text.elevation}
        <input type="file" name="elevation" multiple />
      </label>
      <p class="note">{text.elevationAbout}</p>
      <fieldset>
        <legend>{text.box}</legend>
        {SIDES.map((side) => (
          <input
            key={side}
            name={side}
            type="number"
            step="any"
            aria-label={text.sides[side]}
            placeholder={text.sides[side]}
          />
        ))}
      </fieldset>
      <p class="note">{text.limit(kit.longest_upload / 2 ** 20)}</p>
      <button type="submit" class="primary">
        {text.go}
      </button>
    </form>
  );
}
