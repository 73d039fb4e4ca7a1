// Clients for the two rivals. Like Lukao's, each sends twenty small messages a second, out of step with the rest.

import { once } from "node:events";
import { WebSocket } from "ws";

const TURNS = 25;
const TURN_MS = 2;
/** In Colyseus's protocol: raw bytes of type 0. The rest stands for three ticks of controls. */
const INPUTS = Buffer.from([17, 0, ...new Array(12).fill(0)]);
const COLYSEUS_JOINED = Buffer.from([10]);

export async function joinFloor(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/`);
  await once(socket, "open");
  return socket;
}

export async function joinColyseus(port) {
  const asked = { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" };
  const seat = await (await fetch(`http://127.0.0.1:${port}/matchmake/joinOrCreate/yard`, asked)).json();
  const socket = new WebSocket(
    `ws://127.0.0.1:${port}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`,
  );
  await once(socket, "message");
  socket.send(COLYSEUS_JOINED);
  return socket;
}

export class Crowd {
  sockets = [];
  bytesDown = 0;
  messagesUp = 0;
  #turns = 0;
  #began_ms = performance.now();
  #timer = setInterval(() => this.#takeTurns(), TURN_MS);

  add(socket) {
    socket.on("message", (message) => {
      this.bytesDown += message.length;
    });
    this.sockets.push(socket);
  }

  leave() {
    clearInterval(this.#timer);
    for (const socket of this.sockets) {
      socket.terminate();
    }
  }

  #takeTurns() {
    for (; this.#turns * TURN_MS < performance.now() - this.#began_ms; ++this.#turns) {
      for (let index = this.#turns % TURNS; index < this.sockets.length; index += TURNS) {
        this.sockets[index].send(INPUTS);
        ++this.messagesUp;
      }
    }
  }
}
