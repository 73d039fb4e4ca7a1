/** The address of each clip, by the exact words that it says. See src/files/voice_clips.h. */
export type ClipList = Record<string, string>;

export interface Clips {
  generated: ClipList;
  /** The school's own. */
  recorded: ClipList;
}

const NO_CLIPS: Clips = { generated: {}, recorded: {} };
let listing: Promise<Clips> | undefined;

/** Fetched once, or again if that failed. */
export function listClips(): Promise<Clips> {
  listing ??= fetchFile("voice.json")
    .then((response): Promise<Clips> => response.json())
    .catch(() => {
      listing = undefined;
      return NO_CLIPS;
    });
  return listing;
}

/**
 * The clips that say exactly these words: one, or a fault's and then its deduction's. Words that have been changed
 * have none, rather than that of the old ones.
 */
export function clipsFor(text: string, list: ClipList): string[] {
  const clips = new Map(Object.entries(list));
  for (let cut = text.length; cut > 0; cut--) {
    const parts = [text.slice(0, cut), text.slice(cut)].filter((part) => part !== "");
    const found = parts.flatMap((part) => clips.get(part) ?? []);
    if (found.length === parts.length) {
      return found;
    }
  }
  return [];
}

/** The browser's cache keeps the file. */
export async function fetchClip(address: string): Promise<ArrayBuffer> {
  return (await fetchFile(address)).arrayBuffer();
}

async function fetchFile(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`${address}: ${response.status}`);
  }
  return response;
}
