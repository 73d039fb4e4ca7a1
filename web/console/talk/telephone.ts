// The coach's voice as it travels: a byte for each sample, companded by the mu-law.

export const SAMPLES_PER_S = 8000;

const MU = 255;

export function compress(sample: number): number {
  const level = Math.log1p(MU * Math.min(Math.abs(sample), 1)) / Math.log1p(MU);
  return 128 + Math.round(127 * Math.sign(sample) * level);
}

export function expand(byte: number): number {
  const level = Math.max(byte - 128, -127) / 127;
  return (Math.sign(level) * Math.expm1(Math.abs(level) * Math.log1p(MU))) / MU;
}

/** Thins a microphone's samples to the telephone's rate, by taking the mean of each run. */
export class Thinner {
  private sum = 0;
  private count = 0;
  private phase = 0;

  constructor(private readonly samples_per_s: number) {}

  take(samples: Float32Array): number[] {
    const bytes: number[] = [];
    for (const sample of samples) {
      this.sum += sample;
      this.count += 1;
      this.phase += SAMPLES_PER_S;
      if (this.phase >= this.samples_per_s) {
        bytes.push(compress(this.sum / this.count));
        this.phase -= this.samples_per_s;
        this.sum = 0;
        this.count = 0;
      }
    }
    return bytes;
  }
}
