import { useState } from "preact/hooks";
import { audioOutput } from "../../audio/output";
import { settings } from "../../drive/settings";
import { words } from "../../i18n";
import type { DriveProps } from "../hud/hud";
import { OpenInBrowser } from "../open-in-browser";
import { Choice, LANGUAGE_NAMES, Setting } from "../widgets";

export function SettingsTab({ drive }: Pick<DriveProps, "drive">) {
  const text = words().settings;
  const showNetwork = (shown: boolean) => {
    drive.networkShown.value = shown;
  };
  return (
    <div class="settings">
      <Setting label={text.language} names={LANGUAGE_NAMES} setting={settings.language} />
      <Setting label={text.sound} names={text.switches} setting={settings.sound} />
      <Setting label={text.view} names={text.views} setting={settings.view} />
      <Setting label={text.mirrors} names={text.tilts} setting={settings.mirrors} />
      <Setting label={text.graphics} names={text.presets} setting={settings.graphics} />
      <Choice
        label={text.network}
        options={[
          [true, text.switches.on],
          [false, text.switches.off],
        ]}
        value={drive.networkShown.value}
        choose={showNetwork}
      />
      {document.fullscreenEnabled && <FullScreen />}
      {!audioOutput() && (
        <div>
          <p class="bad">{text.silent}</p>
          <OpenInBrowser />
        </div>
      )}
      <p class="note">
        <a href="notices.txt" target="_blank" rel="noreferrer">
          {text.licences}
        </a>
      </p>
    </div>
  );
}

function FullScreen() {
  const { fullScreen, switches } = words().settings;
  const [on, setOn] = useState(document.fullscreenElement !== null);
  const choose = async (wanted: boolean) => {
    // A browser may refuse, and the buttons then stay as they are.
    await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
      () => undefined,
    );
    setOn(document.fullscreenElement !== null);
  };
  return (
    <Choice
      label={fullScreen}
      options={[
        [true, switches.on],
        [false, switches.off],
      ]}
      value={on}
      choose={choose}
    />
  );
}
