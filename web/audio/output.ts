let opened: AudioContext | undefined;

/** The page's one audio context; undefined in a browser that has none. */
export function audioOutput(): AudioContext | undefined {
  if (!opened && "AudioContext" in window) {
    opened = new AudioContext();
    // Browsers keep a page silent until it has been worked. On a phone, only the end of a touch counts.
    for (const gesture of ["pointerdown", "touchend", "keydown"]) {
      addEventListener(gesture, () => void opened?.resume(), { capture: true });
    }
  }
  return opened;
}
