import { host } from "@host";
import { signal } from "@preact/signals";
import type { ControlSource } from "../core/core";
import type { ClientEvent, Connection, Identity, Request, View } from "../core/types";
import { Link } from "./link";
import { Problem } from "./problem";
import { findRoom, type Venue } from "./venue";

/** The client is pumped by a timer as well as by frames, so that it never waits for the graphics. */
const PUMP_MS = 20;
/** Frames that come this often leave the timer nothing to do. */
const PROMPT_FRAME_S = 0.018;
/** How often the screens are told. */
const PUBLISH_S = 0.06;
/** A socket that has been silent this long while driving is dead, though it may not know for minutes. */
const SILENCE_S = 5;
/** A page that has stood still for longer has not been listening. */
const STALL_S = 1;

export interface SessionListener {
  controls: ControlSource;
  event(event: ClientEvent): void;
  failed(problem: Problem): void;
}

/** A seat in a room: the core's client, with a socket and a clock. */
export class Session {
  readonly phase = signal<Connection["phase"]>("offline");
  /** Undefined until seated. */
  readonly view = signal<View | undefined>(undefined);
  private readonly link: Link;
  private readonly timer = setInterval(() => this.pumpBetweenFrames(), PUMP_MS);
  private now_s = 0;
  private pumped_s = 0;
  private listeningSince_s = 0;
  private published_s = 0;
  private over = false;

  constructor(
    private readonly venue: Venue,
    identity: Identity,
    private readonly listener: SessionListener,
  ) {
    const { core, room } = venue;
    core.identify(identity);
    const dialler = host.dialler(room, core, (cause) => this.fail(new Problem("broken", cause)));
    this.link = new Link(dialler, {
      opened: () => {
        core.connect(this.clock());
        this.flush();
      },
      received: (message) => {
        core.receive(message, this.clock());
        this.flush();
      },
      closed: () => this.closed(),
    });
  }

  /** Runs the ticks that are due by a time on the page's clock. */
  pump(time_s?: number): void {
    if (this.over) {
      return;
    }
    const now_s = this.clock(time_s);
    this.venue.core.advance(now_s, this.listener.controls);
    this.flush();
    if (now_s - this.published_s >= PUBLISH_S) {
      this.publish();
    }
    this.watchForSilence(now_s);
  }

  private pumpBetweenFrames(): void {
    if (performance.now() / 1000 - this.pumped_s > PROMPT_FRAME_S) {
      this.pump();
    }
  }

  private watchForSilence(now_s: number): void {
    if (now_s - this.pumped_s > STALL_S) {
      this.listeningSince_s = now_s;
    }
    this.pumped_s = now_s;
    if (Math.min(this.view.value?.figures.silent_s ?? 0, now_s - this.listeningSince_s) > SILENCE_S) {
      this.link.drop();
    }
  }

  setPaused(paused: boolean): void {
    if (paused) {
      this.venue.core.pause(this.clock());
    } else {
      this.venue.core.resume(this.clock());
    }
    this.flush();
  }

  request(request: Request): void {
    this.venue.core.request(request);
    this.flush();
  }

  /** Never runs backwards, though a key's time stamp may be older than the last frame's. */
  private clock(time_s = performance.now() / 1000): number {
    this.now_s = Math.max(this.now_s, time_s);
    return this.now_s;
  }

  private flush(): void {
    const { core } = this.venue;
    for (const message of core.takeMessages()) {
      this.link.send(message);
    }
    for (const event of core.takeEvents()) {
      this.listener.event(event);
    }
  }

  private publish(): void {
    const { core } = this.venue;
    const { phase, seated, refusal } = core.connection();
    this.published_s = this.now_s;
    this.phase.value = phase;
    this.view.value = seated ? core.view() : undefined;
    if (phase === "refused") {
      this.fail(new Problem("refused", refusal?.detail, refusal?.explanation));
    }
  }

  private closed(): boolean {
    this.venue.core.disconnect(this.clock());
    this.publish();
    if (!this.over) {
      // A browser does not say why a socket failed. The room may be gone, as after a restart.
      findRoom(this.venue.room.id).catch((cause: unknown) => {
        const problem = Problem.from(cause);
        if (problem.kind === "no-room" || problem.shutOut || !this.view.value) {
          this.fail(problem);
        }
      });
    }
    return !this.over;
  }

  private fail(problem: Problem): void {
    if (!this.over) {
      this.over = true;
      clearInterval(this.timer);
      this.listener.failed(problem);
    }
  }
}
