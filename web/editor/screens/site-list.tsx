import { useEffect, useState } from "preact/hooks";
import { Editing } from "../model/editing";
import {
  archiveAddress,
  fetchDraft,
  fetchSites,
  type Revision,
  removeSite,
  type SavedSite,
} from "../model/server";
import { Button } from "../panels/fields";
import { said, words } from "../words";
import type { HomeProps } from "./home";
import { whileWaiting } from "./work";

/** The learners' page for a room. The editor's own query, such as `graphics=low`, goes along. */
export function drivingAddress(room: string): string {
  const query = new URLSearchParams(location.search);
  query.set("room", room);
  return new URL(`./?${query}`, location.href).href;
}

export function SiteList({ kit, open }: HomeProps) {
  const text = words().home;
  const [sites, setSites] = useState<SavedSite[]>([]);
  const load = async () => setSites(await fetchSites());
  useEffect(() => void whileWaiting(words().loading, load), []);
  const edit = (site: SavedSite, revision: Revision) => () =>
    whileWaiting(words().loading, async () => {
      const editing = new Editing(kit, await fetchDraft(revision.id), site);
      if (revision !== site.revisions[0]) {
        // Saving it makes it the newest again.
        editing.saved.value = { site };
      }
      open(editing);
    });
  const remove = (site: SavedSite) => () => {
    if (confirm(text.confirmRemove(said(site.revisions[0].name)))) {
      whileWaiting(words().loading, () => removeSite(site.id).then(load));
    }
  };
  const when = ({ number, saved_at, drivable }: Revision) =>
    [
      text.revision(number),
      new Date(saved_at).toLocaleString(words().locale),
      ...(drivable ? [] : [text.undrivable]),
    ].join(" · ");
  return (
    <ul class="sites">
      {sites.length > 0 && <h2>{text.sites}</h2>}
      {sites.map((site) => {
        const [newest, ...older] = site.revisions;
        return (
          <li key={site.id} class="card">
            <header>
              <p>
                <b class="site-name">{said(newest.name)}</b>
                <span class="note">{when(newest)}</span>
              </p>
              <Button class="primary" act={edit(site, newest)}>
                {text.edit}
              </Button>
              {site.revisions.some(({ drivable }) => drivable) && (
                <a class="button" href={drivingAddress(site.id)} target="_blank" rel="noreferrer">
                  {text.learnersLink}
                </a>
              )}
              <a class="button" href={archiveAddress(newest.id)} download={`${said(newest.name)}.lukao.zip`}>
                {text.export}
              </a>
              <Button class="quiet" act={remove(site)}>
                {words().remove}
              </Button>
            </header>
            {older.length > 0 && (
              <details>
                <summary class="note">{text.older}</summary>
                {older.map((revision) => (
                  <Button key={revision.id} class="quiet revision" act={edit(site, revision)}>
                    {when(revision)}
                  </Button>
                ))}
              </details>
            )}
          </li>
        );
      })}
    </ul>
  );
}
