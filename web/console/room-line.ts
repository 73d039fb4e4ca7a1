import { type Signal, signal } from "@preact/signals";
import { Link } from "../drive/link";
import { Problem } from "../drive/problem";
import { dialWebSocket } from "../drive/server-host";
import { findRoom, type Venue } from "../drive/venue";
import { ConsoleCore } from "./console-core";
import type { Lesson, Order, Ride } from "./types";

const PUMP_MS = 50;
const PUMPS_PER_LESSON = 4;
/** The room sends twenty overviews a second. A socket this silent is dead, though it may not know. */
const SILENCE_MS = 8000;
/** A page that has stood still for longer, as while the 3D scene is built, has not been listening. */
const STALL_MS = 1000;

/** The console's connection to a room. */
export class RoomLine {
  readonly core: ConsoleCore;
  readonly lesson: Signal<Lesson>;
  readonly ride = signal<Ride | null>(null);
  /** Rises whenever the cars have moved. */
  readonly frames = signal(0);
  private readonly link: Link;
  private readonly timer = setInterval(() => this.pump(), PUMP_MS);
  /** One for each order that the room has yet to answer. */
  private readonly waiting: ((reached?: number) => void)[] = [];
  private heard_ms = performance.now();
  private pumped_ms = performance.now();

  constructor(
    private readonly venue: Venue,
    private readonly failed: (problem: Problem) => void,
  ) {
    this.core = new ConsoleCore(venue.core.module);
    this.lesson = signal(this.core.lesson());
    this.link = new Link(dialWebSocket(venue.room.id), {
      opened: () => {
        this.heard_ms = performance.now();
        this.core.connect();
        this.flush();
      },
      received: (message) => {
        this.heard_ms = performance.now();
        this.core.receive(message);
        this.flush();
      },
      closed: () => this.closed(),
    });
  }

  /** How many drivers it reached; undefined if the connection failed first. */
  give(to: number, order: Order): Promise<number | undefined> {
    return new Promise((answered) => {
      if (this.core.give(to, order)) {
        this.waiting.push(answered);
        this.flush();
      } else {
        answered(undefined);
      }
    });
  }

  private pump(): void {
    this.core.advance();
    this.flush();
    this.ride.value = this.core.ride();
    if (this.frames.value++ % PUMPS_PER_LESSON === 0) {
      this.lesson.value = this.core.lesson();
    }
    this.watchForSilence(performance.now());
  }

  private watchForSilence(now_ms: number): void {
    if (now_ms - this.pumped_ms > STALL_MS) {
      this.heard_ms = now_ms;
    }
    this.pumped_ms = now_ms;
    if (this.lesson.value.phase === "driving" && now_ms - this.heard_ms > SILENCE_MS) {
      this.link.drop();
    }
  }

  private flush(): void {
    for (const message of this.core.takeMessages()) {
      this.link.send(message);
    }
    for (const reached of this.waiting.length > 0 ? this.core.takeAnswers() : []) {
      this.waiting.shift()?.(reached);
    }
  }

  private closed(): boolean {
    this.core.disconnect();
    for (const answered of this.waiting.splice(0)) {
      answered();
    }
    this.lesson.value = this.core.lesson();
    const { phase, refusal } = this.lesson.value;
    if (phase === "refused") {
      clearInterval(this.timer);
      this.failed(new Problem("refused", refusal?.detail, refusal?.explanation));
      return false;
    }
    // A browser does not say why a socket failed. The room may be gone, or the coach signed out.
    findRoom(this.venue.room.id).catch((cause: unknown) => {
      const problem = Problem.from(cause);
      if (problem.kind !== "server-away") {
        this.failed(problem);
      }
    });
    return true;
  }
}
