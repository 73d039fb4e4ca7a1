import { signal } from "@preact/signals";
import { SAMPLES_PER_S, Thinner } from "./telephone";

const PART_SAMPLES = SAMPLES_PER_S / 5;
/** So that a stuck key does not broadcast a whole lesson. */
const LONGEST_MS = 60_000;
const HIGHEST_HZ = 3400;

/** Browsers offer a microphone only over HTTPS, and on localhost. */
export const hasMicrophone = navigator.mediaDevices?.getUserMedia !== undefined;

/** Push to talk. The microphone is open only between `press` and `release`. */
export class Microphone {
  readonly live = signal(false);
  /** Stands for the press in hand. */
  private close: (() => void) | undefined;

  constructor(
    private readonly send: (samples: number[]) => void,
    private readonly refused: () => void,
  ) {}

  press(): void {
    if (this.close || !hasMicrophone) {
      return;
    }
    // Made within the gesture, or Safari leaves it suspended.
    const context = new AudioContext();
    const limit = setTimeout(() => this.release(), LONGEST_MS);
    const unsent: number[] = [];
    const opening = navigator.mediaDevices.getUserMedia({ audio: true });
    const close = () => {
      clearTimeout(limit);
      void context.close();
      opening.then(stopTracks, () => undefined);
      if (unsent.length > 0) {
        this.send(unsent.splice(0));
      }
    };
    this.close = close;
    opening.then(
      (stream) => this.close === close && this.listen(context, stream, unsent),
      () => {
        this.release();
        this.refused();
      },
    );
  }

  release(): void {
    this.close?.();
    this.close = undefined;
    this.live.value = false;
  }

  private listen(context: AudioContext, stream: MediaStream, unsent: number[]): void {
    const thinner = new Thinner(context.sampleRate);
    const filter = context.createBiquadFilter();
    filter.frequency.value = HIGHEST_HZ;
    // A worklet would need a script of its own, for no gain at this rate.
    const tap = context.createScriptProcessor(4096, 1, 1);
    tap.onaudioprocess = ({ inputBuffer }) => {
      unsent.push(...thinner.take(inputBuffer.getChannelData(0)));
      while (unsent.length >= PART_SAMPLES) {
        this.send(unsent.splice(0, PART_SAMPLES));
      }
    };
    context.createMediaStreamSource(stream).connect(filter).connect(tap).connect(context.destination);
    this.live.value = true;
  }
}

function stopTracks(stream: MediaStream): void {
  for (const track of stream.getTracks()) {
    track.stop();
  }
}
