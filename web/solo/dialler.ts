import type { Dialler } from "../drive/link";
import type { Opening } from "./room-worker";

/** Starts a room in a worker, and gives the way to call it. */
export function startRoom(opening: Opening, failed: (cause: string) => void): Dialler {
  const worker = new Worker(new URL("./room-worker.ts", import.meta.url));
  worker.onerror = (event) => {
    worker.terminate();
    failed(event.message ?? "the room's script could not be loaded");
  };
  worker.postMessage(opening);
  return (listener) => {
    const { port1: port, port2: farEnd } = new MessageChannel();
    port.onmessage = ({ data }: MessageEvent<ArrayBuffer | "opened">) => {
      if (data === "opened") {
        listener.opened();
      } else if (data.byteLength > 0) {
        listener.received(new Uint8Array(data));
      } else {
        listener.closed();
      }
    };
    worker.postMessage(null, [farEnd]);
    return {
      send: (message) => port.postMessage(message, [message]),
      hangUp() {
        port.onmessage = null;
        port.postMessage(new ArrayBuffer(0));
      },
    };
  };
}
