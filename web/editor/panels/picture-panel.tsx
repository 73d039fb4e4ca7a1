import { FileButton } from "../../screens/file-button";
import type { Picture } from "../model/draft";
import { pictureFrom } from "../model/picture";
import { runTask, upload } from "../model/server";
import { degrees, lengthOf, radians, times, wrapped } from "../model/vectors";
import type { LayerProps } from "../plan/handles";
import { Ruler } from "../plan/tools";
import { whileWaiting } from "../screens/work";
import { words } from "../words";
import { Button, entry, NameField, NumberField, Toggle, ToolButton } from "./fields";

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp,image/bmp";

export function PicturePanel({ editing }: LayerProps) {
  const text = words().picture;
  const picture = editing.picture.value;
  const take = (file: File) =>
    whileWaiting(words().uploading, async () => {
      editing.set(["picture"], await pictureFrom(file, editing.camera.centre.value));
      editing.tool.value = new Ruler("scale", editing);
      editing.showAll();
    });
  const takeGeoTiff = (file: File) =>
    whileWaiting(words().uploading, async (progress) => {
      const order = { draft: editing.draft, upload: await upload(file, editing.kit) };
      const { draft, warnings } = await runTask("aerial", order, progress);
      editing.set(["picture"], draft.picture);
      return warnings;
    });
  return (
    <>
      <NameField
        label={text.name}
        usual={editing.kit.starter.name}
        {...entry({ editing }, ["site", "name"])}
      />
      <p class="note">{text.about}</p>
      {picture && <ScaleForm editing={editing} picture={picture} />}
      <div class="buttons">
        <FileButton accept={PICTURE_TYPES} take={take}>
          {picture ? text.replace : text.add}
        </FileButton>
        {editing.kit.importer && editing.draft.files["land.tif"] && (
          <FileButton accept=".tif,.tiff" take={takeGeoTiff}>
            {text.geoTiff}
          </FileButton>
        )}
        {picture && <Button act={() => editing.set(["picture"], undefined)}>{words().remove}</Button>}
      </div>
    </>
  );
}

function ScaleForm({ editing, picture }: LayerProps & { picture: Picture }) {
  const text = words().picture;
  const tool = editing.tool.value;
  const measured_m = tool?.name === "scale" ? lengthOf(tool.points.value) : 0;
  const moving = editing.selection.value?.[0] === "picture";
  const scaleBy = (factor: number) => {
    if (factor > 0) {
      editing.set(["picture", "size_m"], times(picture.size_m, factor));
      editing.tool.value = undefined;
      editing.showAll();
    }
  };
  const apply = (event: Event) => {
    event.preventDefault();
    scaleBy(Number(new FormData(event.currentTarget as HTMLFormElement).get("metres")) / measured_m);
  };
  const toggleMoving = () => {
    editing.tool.value = undefined;
    editing.selection.value = moving ? undefined : ["picture"];
  };
  return (
    <section class="card">
      <div class="buttons">
        <ToolButton editing={editing} name="scale" make={() => new Ruler("scale", editing)} />
        <Button act={toggleMoving} pressed={moving}>
          {text.move}
        </Button>
      </div>
      {measured_m > 0 && (
        <form class="asking" onSubmit={apply}>
          <label class="row">
            <span>{text.distance}</span>
            <input name="metres" type="number" min="0.5" max="20000" step="any" required ref={focusSoon} />
            <i>m</i>
          </label>
          <button type="submit" class="primary">
            {text.apply}
          </button>
        </form>
      )}
      <NumberField
        label={text.width}
        unit="m"
        value={Number(picture.size_m[0].toFixed(1))}
        set={(width_m = 0) => scaleBy(width_m / picture.size_m[0])}
      />
      <NumberField
        label={words().place.angle}
        unit="°"
        value={wrapped(degrees(picture.yaw))}
        set={(angle_deg = 0) => editing.set(["picture", "yaw"], radians(wrapped(angle_deg)))}
      />
      <Toggle
        label={text.onGround}
        value={picture.on_ground}
        set={(on) => editing.set(["picture", "on_ground"], on)}
      />
    </section>
  );
}

/** After the click that brought the field up has had its own effect on the focus. */
function focusSoon(input: HTMLInputElement | null): void {
  setTimeout(() => input?.focus());
}
