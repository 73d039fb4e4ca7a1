import { host } from "@host";
import { useState } from "preact/hooks";
import { roomAddress } from "../core/api";
import type { Core } from "../core/core";
import { words } from "../i18n";
import { FileButton } from "./file-button";

/** Says what play with no server lacks, and opens a school's site. */
export function SoloFooter({ core }: { core: Core }) {
  const text = words();
  const [opening, setOpening] = useState(false);
  const [failure, setFailure] = useState<string>();
  const open = (file: File) => {
    setOpening(true);
    setFailure(undefined);
    host.addSite?.(file, core).then(
      (id) => location.assign(roomAddress(id)),
      (cause: Error) => {
        setOpening(false);
        setFailure(`${text.solo.unopened(file.name)} ${cause.message}`);
      },
    );
  };
  return (
    <div class="note other-sites school-links">
      <p>{text.solo.about}</p>
      <FileButton accept=".zip" take={open}>
        {opening ? text.loading : text.solo.openSite}
      </FileButton>
      {failure && (
        <p class="bad" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
