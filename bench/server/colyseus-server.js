// Colyseus with rooms of 32 at a 60 Hz tick and ten patches a second. It has no physics and no examiner: each
// car circles on level ground at a yard's pace. It prints its port.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

/** What Lukao sends of a car. A field that has not changed costs nothing, so only six of these travel. */
const FIELDS = ["x", "y", "z", "qx", "qy", "qz", "qw", "vx", "vy", "vz", "steering"];
const Car = schema(Object.fromEntries(FIELDS.map((field) => [field, t.float32()])));
const Cars = schema({ cars: t.map(Car) });
const SPEED_MPS = 1.5;
const RADIUS_M = 15;

class Yard extends Room {
  maxClients = 32;
  patchRate = 100;
  state = new Cars();

  onCreate() {
    this.onMessageBytes(0, (client, controls) => {
      this.state.cars.get(client.sessionId).steering = controls[0];
    });
    this.setSimulationInterval(() => this.move(), 1000 / 60);
  }

  onJoin(client) {
    this.state.cars.set(client.sessionId, new Car());
  }

  move() {
    let yaw = (this.clock.elapsedTime / 1000) * (SPEED_MPS / RADIUS_M);
    for (const car of this.state.cars.values()) {
      yaw += 0.2;
      car.x = RADIUS_M * Math.sin(yaw);
      car.y = -RADIUS_M * Math.cos(yaw);
      car.vx = SPEED_MPS * Math.cos(yaw);
      car.vy = SPEED_MPS * Math.sin(yaw);
      car.qz = Math.sin(yaw / 2);
      car.qw = Math.cos(yaw / 2);
    }
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("yard", Yard);
await server.listen(0, "127.0.0.1");
console.log(transport.server.address().port);
