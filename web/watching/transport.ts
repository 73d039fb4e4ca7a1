import { signal } from "@preact/signals";

/** The screens are told this often, whether or not pictures are drawn. */
const PUBLISH_MS = 60;
/** After a longer wait, as in a hidden tab, it goes on from where it was. */
const LONGEST_STEP_S = 0.5;

/** The clock of something that is watched: it plays, pauses, runs slow or fast, and jumps. */
export class Transport {
  readonly playing = signal(true);
  readonly speed = signal(1);
  /** For the screens. A picture asks `now`. */
  readonly time_s = signal(0);
  private exact_s = 0;
  private read_ms = performance.now();
  private readonly timer = setInterval(() => {
    this.time_s.value = this.now();
  }, PUBLISH_MS);

  constructor(readonly duration_s = Number.POSITIVE_INFINITY) {}

  now(): number {
    const now_ms = performance.now();
    const step_s = Math.min((now_ms - this.read_ms) / 1000, LONGEST_STEP_S);
    this.read_ms = now_ms;
    if (this.playing.peek() && !document.hidden) {
      this.exact_s = Math.min(this.exact_s + step_s * this.speed.peek(), this.duration_s);
      this.playing.value = this.exact_s < this.duration_s;
    }
    return this.exact_s;
  }

  seek(time_s: number): void {
    this.exact_s = Math.min(Math.max(time_s, 0), this.duration_s);
    this.read_ms = performance.now();
    this.time_s.value = this.exact_s;
  }

  /** At the end, it plays from the start. */
  toggle(): void {
    const playing = this.playing.value;
    const now_s = this.now();
    this.seek(!playing && now_s >= this.duration_s ? 0 : now_s);
    this.playing.value = !playing;
  }

  close(): void {
    clearInterval(this.timer);
  }
}
