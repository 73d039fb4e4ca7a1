import { host } from "@host";
import { useEffect, useState } from "preact/hooks";
import { MAIN_ROOM, type Room, roomAddress, type SiteListing } from "../core/api";
import { said, words } from "../i18n";

/** Links to the standing rooms of the school's sites. */
export function OtherSites({ room }: { room: Room }) {
  const text = words().welcome;
  const [sites, setSites] = useState<SiteListing[]>([]);
  // Without the list, this room can still be driven in.
  useEffect(() => void host.sites().then(setSites, () => undefined), []);
  return (
    <nav class="note other-sites" aria-label={text.sites}>
      {sites
        .filter(({ id }) => id !== room.site)
        .map(({ id, name }) => (
          <a key={id} class="button" href={roomAddress(id)}>
            {said(name)}
          </a>
        ))}
      {(room.site || room.class_name) && (
        <a class="button" href={roomAddress(MAIN_ROOM)}>
          {text.mainSite}
        </a>
      )}
    </nav>
  );
}
