import type { Aerial } from "../core/aerial";
import type { AttemptSummary, Room, RoomSettings, SiteListing } from "../core/api";
import type { Core } from "../core/core";
import type { Sheet } from "../core/types";
import type { Dialler } from "./link";

/**
 * Whoever runs the rooms and keeps the results. The build makes `@host` one of the two: the school's server
 * (server-host.ts), or the page itself (../solo/host.ts). What is not there is an `ApiError` of status 404.
 */
export interface Host {
  /** There is no school, and nobody vouches for a result. */
  solo: boolean;
  room(id: string): Promise<Room>;
  createRoom(settings: RoomSettings): Promise<Room>;
  /** `failed` is for a room that can never answer again. */
  dialler(room: Room, core: Core, failed: (cause: string) => void): Dialler;
  sites(): Promise<SiteListing[]>;
  /** Takes in a site's zip file, where learners may. Gives the id of its standing room. */
  addSite?(file: File, core: Core): Promise<string>;
  content(revision: string): Promise<string>;
  aerial(revision: string): Promise<Aerial>;
  /** The newest first. */
  attempts(): Promise<AttemptSummary[]>;
  sheet(id: string): Promise<Sheet>;
  recording(id: string): Promise<Uint8Array>;
}
