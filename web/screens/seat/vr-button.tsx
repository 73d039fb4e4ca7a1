import { useEffect, useState } from "preact/hooks";
import type { Drive } from "../../drive/drive";
import { settings } from "../../drive/settings";
import { seatWords } from "./words";

/** Shown only where a headset can be used. */
export function VrButton({ drive }: { drive: Drive }) {
  const text = seatWords();
  const [supported, setSupported] = useState(false);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    navigator.xr?.isSessionSupported("immersive-vr").then(setSupported, () => setSupported(false));
  }, []);

  const enter = async () => {
    let session: XRSession | undefined;
    try {
      // Asked for before anything is loaded, while the browser still counts the click.
      session = await navigator.xr?.requestSession("immersive-vr");
      const { enterHeadset } = await import("../../xr/headset");
      if (session) {
        await enterHeadset(session, drive);
      }
    } catch (cause) {
      setFailure(cause instanceof Error ? cause.message : String(cause));
      await session?.end();
    }
  };
  if (!supported || settings.graphics.value === "off") {
    // A headset's own browser hides WebXR from a page that came over plain HTTP.
    const hidden = !isSecureContext && /Quest|Pico|\bVR\b/.test(navigator.userAgent);
    return hidden ? <p class="note">{text.vrNeedsHttps}</p> : null;
  }
  return (
    <>
      {failure && (
        <p class="note bad" role="alert">
          {text.vrFailed(failure)}
        </p>
      )}
      <button type="button" class="primary" onClick={enter}>
        {text.enterVr}
      </button>
    </>
  );
}
