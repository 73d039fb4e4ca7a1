import { readFileSync } from "node:fs";
import { Core } from "../../core/core";
import { type Server, WASM } from "./program";

/** The WebAssembly core under Node, loaded with a running server's main site. */
export async function loadCore(server: Server): Promise<Core> {
  const room = await (await fetch(`${server.address}api/rooms/main`)).json();
  const bundle = await (await fetch(`${server.address}api/content/${room.content}`)).text();
  return Core.load(readFileSync(WASM), bundle);
}
