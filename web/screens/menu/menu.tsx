import { host } from "@host";
import type { MenuTab } from "../../drive/drive";
import { words } from "../../i18n";
import type { DriveProps } from "../hud/hud";
import { onDemand } from "../on-demand";
import { VrButton } from "../seat/vr-button";
import { NextLearner } from "../who";
import { Dialog, Key, LanguageSwitch } from "../widgets";
import { Exercises } from "./exercises";
import { RoomTab } from "./room-tab";
import { SettingsTab } from "./settings-tab";
import { SheetList } from "./sheet-list";

const ControlsTab = onDemand(async () => (await import("../controls/controls-tab")).ControlsTab);

export function Menu({ drive, view, tab }: DriveProps & { tab: MenuTab }) {
  const { menu, hud } = words();
  return (
    <Dialog class="menu" label={hud.menu}>
      <header>
        <nav>
          {(Object.keys(menu.tabs) as MenuTab[]).map((name) => (
            <button type="button" key={name} aria-current={name === tab} onClick={() => drive.showMenu(name)}>
              {menu.tabs[name]}
            </button>
          ))}
        </nav>
        <VrButton drive={drive} />
        {!host.solo && <NextLearner />}
        <LanguageSwitch />
        <button type="button" onClick={() => drive.closeOverlay()}>
          {menu.resume} <Key action="menu" />
        </button>
      </header>
      {drive.pauseWouldVoid && <p class="warning">{hud.voiding}</p>}
      <div class="body">
        {tab === "drive" && <Exercises drive={drive} view={view} />}
        {tab === "room" && <RoomTab drive={drive} view={view} />}
        {tab === "sheets" && <SheetList drive={drive} />}
        {tab === "controls" && <ControlsTab drive={drive} />}
        {tab === "settings" && <SettingsTab drive={drive} />}
      </div>
    </Dialog>
  );
}
