// Stands in for a server, on a thread of its own. Its first message is an `Opening`; each later one brings the port
// of a call. On a port, a message with no bytes ends the call.

import type { RoomSettings } from "../core/api";
import { type Makings, Module } from "../core/module";
import { keepAttempt } from "./records";
import { RoomCore } from "./room-core";

export interface Opening {
  makings: Makings;
  settings: RoomSettings;
}

const TICK_MS = 16;

class HostedRoom {
  private readonly ports = new Map<number, MessagePort>();
  private lastConnection = 0;

  constructor(
    private readonly room: RoomCore,
    private readonly bundle: string,
  ) {
    setInterval(() => this.tick(), TICK_MS);
  }

  answer(port: MessagePort): void {
    const connection = ++this.lastConnection;
    this.ports.set(connection, port);
    this.room.open(connection);
    port.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      if (data.byteLength > 0) {
        this.room.receive(connection, data);
      } else {
        this.room.close(connection);
        this.ports.delete(connection);
        port.close();
      }
    };
    port.postMessage("opened");
  }

  private tick(): void {
    this.room.advance();
    for (const [connection, message] of this.room.takeMessages()) {
      this.ports.get(connection)?.postMessage(message, [message]);
    }
    for (const { serial, sheet, recording } of this.room.takeAttempts()) {
      keepAttempt(sheet, recording, this.bundle).then(
        (id) => this.room.reportSaved(serial, id),
        (cause: unknown) => this.room.reportUnsaved(serial, String(cause)),
      );
    }
  }
}

async function host({ makings, settings }: Opening): Promise<HostedRoom> {
  return new HostedRoom(new RoomCore(await Module.instantiate(makings), settings), makings.bundle);
}

let hosting: Promise<HostedRoom> | undefined;

addEventListener("message", async ({ data, ports }: MessageEvent<Opening>) => {
  hosting ??= host(data);
  const room = await hosting;
  for (const port of ports) {
    room.answer(port);
  }
});

// Only an error that is thrown reaches the page.
addEventListener("unhandledrejection", ({ reason }) => {
  throw reason;
});
