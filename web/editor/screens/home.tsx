import { useState } from "preact/hooks";
import { FileButton } from "../../screens/file-button";
import type { Draft } from "../model/draft";
import { Editing } from "../model/editing";
import { pictureFrom } from "../model/picture";
import { type Kit, runTask, session, signOut, upload } from "../model/server";
import { Button } from "../panels/fields";
import { PICTURE_TYPES } from "../panels/picture-panel";
import { Ruler } from "../plan/tools";
import { words } from "../words";
import { Brand } from "./brand";
import { ImportForm } from "./import-form";
import { SiteList } from "./site-list";
import { whileWaiting } from "./work";

export interface HomeProps {
  kit: Kit;
  open: (editing: Editing) => void;
}

export function Home({ kit, open }: HomeProps) {
  const text = words().home;
  const [importing, setImporting] = useState(false);
  const blank: Draft = { site: kit.starter, files: {} };
  const fromPicture = (file: File) =>
    whileWaiting(words().uploading, async () => {
      // The yard comes once the picture has its scale, and where the coach clicks.
      const { format, name } = kit.starter;
      const editing = new Editing(kit, {
        site: { format, name },
        files: {},
        picture: await pictureFrom(file, [0, 0]),
      });
      editing.goTo("picture");
      editing.tool.value = new Ruler("scale", editing);
      open(editing);
    });
  const fromArchive = (file: File) =>
    whileWaiting(words().uploading, async () => {
      open(new Editing(kit, (await runTask("unpack", { upload: await upload(file, kit) })).draft));
    });
  const way = ({ name, about }: { name: string; about: string }) => (
    <>
      <b>{name}</b>
      <span class="note">{about}</span>
    </>
  );
  return (
    <main class="home">
      <Brand>
        <span class="note">{session.value?.account?.name}</span>
        <Button class="quiet" act={() => whileWaiting(text.signOut, signOut)}>
          {text.signOut}
        </Button>
      </Brand>
      <h2>{text.newSite}</h2>
      <div class="ways">
        <FileButton accept={PICTURE_TYPES} take={fromPicture}>
          {way(text.picture)}
        </FileButton>
        <Button pressed={importing} act={() => setImporting(!importing)}>
          {way(text.files)}
        </Button>
        <Button act={() => open(new Editing(kit, blank))}>{way(text.blank)}</Button>
        <FileButton accept=".zip" take={fromArchive}>
          {way(text.archive)}
        </FileButton>
      </div>
      {importing && <ImportForm kit={kit} open={open} />}
      <SiteList kit={kit} open={open} />
    </main>
  );
}
