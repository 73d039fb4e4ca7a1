import { computed, signal } from "@preact/signals";
import { produce, setAutoFreeze } from "immer";

const MOST_STEPS = 200;

// Freezing would walk the whole of a large plan.
setAutoFreeze(false);

/** A value and the steps that led to it. Steps share whatever they did not change. */
export class History<T> {
  private readonly past = signal<T[]>([]);
  private readonly future = signal<T[]>([]);
  private readonly state;
  private gesture: unknown;

  readonly now = computed((): T => this.state.value);
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);

  constructor(first: T) {
    this.state = signal(first);
  }

  /** Changes in a row that name the same gesture, such as one drag, are undone together. */
  change(edit: (value: T) => void, gesture?: unknown): void {
    const before = this.state.value;
    const after = produce(before, (value) => void edit(value as T));
    if (after === before) {
      return;
    }
    if (gesture === undefined || gesture !== this.gesture) {
      this.past.value = [...this.past.value.slice(1 - MOST_STEPS), before];
    }
    this.gesture = gesture;
    this.future.value = [];
    this.state.value = after;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: typeof this.past, to: typeof this.past): void {
    const [reached] = from.value.slice(-1);
    if (reached !== undefined) {
      this.gesture = undefined;
      to.value = [...to.value, this.state.value];
      from.value = from.value.slice(0, -1);
      this.state.value = reached;
    }
  }
}
