import { computed, effect, signal } from "@preact/signals";
import type { Problem } from "../drive/problem";
import type { Venue } from "../drive/venue";
import { RoomLine } from "./room-line";
import { EVERYBODY, type Order, type Scene } from "./types";
import { words } from "./words";

const NOTICE_MS = 5000;

/** The plan round the class, the whole site or one learner; or that learner's view. */
export type Sight = "class" | "site" | "close" | "ride";

export interface Notice {
  text: string;
  failed: boolean;
}

/** What the coach has chosen and is looking at, and the orders that follow from it. */
export class Desk {
  readonly line: RoomLine;
  readonly sight = signal<Sight>("class");
  /** What became of the last order. */
  readonly notice = signal<Notice | undefined>(undefined);
  /** People, in the order that they came, and then bots. */
  readonly learners = computed(() => {
    const { learners } = this.line.lesson.value;
    return [...learners.filter(({ bot }) => !bot), ...learners.filter(({ bot }) => bot)];
  });
  /** Orders go to this learner, or else to everybody. */
  readonly chosen = computed(() => this.learners.value.find(({ id }) => id === this.chosenId.value));
  private readonly chosenId = signal(EVERYBODY);
  private sceneSent: Scene | undefined;

  constructor(
    readonly venue: Venue,
    failed: (problem: Problem) => void,
  ) {
    this.line = new RoomLine(venue, failed);
    const connected = computed(() => this.line.lesson.value.phase === "driving");
    effect(() => {
      if (connected.value) {
        void this.line.give(this.chosenId.value, { type: "ride" });
      }
    });
  }

  /** A learner who has left stays the addressee, so that what was meant for one never goes to all. */
  get addressee(): number {
    return this.chosenId.value;
  }

  choose(id: number): void {
    this.chosenId.value = id;
    if (id === EVERYBODY && (this.sight.value === "close" || this.sight.value === "ride")) {
      this.sight.value = "class";
    }
  }

  /** Chooses the next learner down the list, or up it. */
  step(rows: 1 | -1): void {
    const learners = this.learners.value;
    const index = learners.findIndex(({ id }) => id === this.addressee);
    const next = learners[index < 0 ? 0 : index + rows];
    if (next) {
      this.choose(next.id);
    }
  }

  rideWith(id: number): void {
    this.choose(id);
    this.sight.value = "ride";
  }

  /** Builds on a change that is still on its way, so that two quick ones both hold. */
  async changeScene(change: Partial<Scene>): Promise<void> {
    const scene = { ...(this.sceneSent ?? this.line.core.lesson().scene), ...change };
    this.sceneSent = scene;
    await this.give({ type: "scene", ...scene }, EVERYBODY);
    // The room's own word follows its answer within a tick.
    setTimeout(() => {
      this.sceneSent = this.sceneSent === scene ? undefined : this.sceneSent;
    }, 1000);
  }

  /** Gives an order, and says what became of it. */
  async give(order: Exclude<Order, { type: "ride" | "voice" }>, to = this.addressee): Promise<boolean> {
    const text = words().notices;
    const name = this.learners.value.find(({ id }) => id === to)?.name;
    const reached = await this.line.give(to, order);
    const done = reached !== undefined && (reached > 0 || order.type === "scene");
    if (done) {
      this.tell({ text: text[order.type](name ?? text.learners(reached)), failed: false });
    } else {
      const nobody = order.type === "practice" ? text.noSuchItem : text.nobody;
      this.tell({ text: reached === undefined ? text.unsent : nobody, failed: true });
    }
    return done;
  }

  tell(notice: Notice): void {
    this.notice.value = notice;
    setTimeout(() => {
      if (this.notice.value === notice) {
        this.notice.value = undefined;
      }
    }, NOTICE_MS);
  }
}
