import { useState } from "preact/hooks";
import type { LicenceClass, YardItemKind } from "../core/types";
import type { Drive } from "../drive/drive";
import { guideWords } from "../i18n/guide";
import { Choice } from "../screens/widgets";
import { help } from "./guide";

type Way = typeof help.value | "demonstration";

/** How an item in the yard is to be taken: the buttons that choose, and what then starts one. */
export function useHelpChoice(drive: Drive, licenceClass: LicenceClass) {
  const text = guideWords();
  const [watching, setWatching] = useState(false);
  const choose = (way: Way) => {
    setWatching(way === "demonstration");
    if (way !== "demonstration") {
      help.value = way;
    }
  };
  const start = (item: YardItemKind) => {
    if (watching) {
      drive.overlay.value = { kind: "demonstration", item, licenceClass };
    } else {
      drive.begin({ type: "practice", item, course: null });
    }
  };
  const options = Object.entries(text.helps) as [Way, string][];
  const choice = (
    <Choice
      label={text.help}
      options={options}
      value={watching ? "demonstration" : help.value}
      choose={choose}
    />
  );
  return { choice, start };
}
