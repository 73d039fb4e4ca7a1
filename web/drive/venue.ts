import { host } from "@host";
import wasmAddress from "@wasm/lukao.wasm?url";
import type { Aerial } from "../core/aerial";
import { ApiError, ask, MAIN_ROOM, type Room } from "../core/api";
import { Core } from "../core/core";
import { Problem } from "./problem";

/** The core, loaded with one revision of a site. */
export interface Site {
  core: Core;
  aerial: Aerial | undefined;
}

/** A room, and its site. */
export interface Venue extends Site {
  room: Room;
}

export function roomInAddress(): string {
  return new URLSearchParams(location.search).get("room") || MAIN_ROOM;
}

export async function loadVenue(): Promise<Venue> {
  const finding = findRoom(roomInAddress());
  const [room, site] = await Promise.all([finding, loadSite(finding.then(({ content }) => content))]);
  return { ...site, room };
}

/** The core's code is fetched while the revision is still being found. */
export async function loadSite(wanted: string | Promise<string>): Promise<Site> {
  const [revision, binary] = await Promise.all([wanted, ask(wasmAddress).then((file) => file.arrayBuffer())]);
  if (typeof WebAssembly !== "object") {
    throw new Problem("no-wasm");
  }
  const core = await Core.load(binary, await host.content(revision));
  // The site can be driven without its image.
  const aerial = core.content.has_aerial ? await host.aerial(revision).catch(() => undefined) : undefined;
  return { core, aerial };
}

export async function findRoom(id: string): Promise<Room> {
  return host.room(id).catch((cause: unknown) => {
    throw cause instanceof ApiError && cause.status === 404 ? new Problem("no-room", id) : cause;
  });
}
