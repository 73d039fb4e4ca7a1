import type { Car, CarSpec } from "../core/types";
import { engineNote } from "./engine-note";
import { ease, filter, gain, knock, noise, oscillator } from "./nodes";

/** The tyres are as loud as they get at this speed. */
const ROAR_MPS = 20;

/** The own car's engine, tyres, indicator, horn and bumps, synthesised. */
export class CarSounds {
  private readonly master: GainNode;
  private readonly engine: Engine;
  private readonly tyres: GainNode;
  private readonly horn: GainNode;
  private signalLit = false;
  private last: Car | undefined;

  constructor(output: AudioNode) {
    this.master = gain(output, 0);
    this.engine = new Engine(this.master);
    this.tyres = gain(this.master, 0);
    noise(filter(this.tyres, "lowpass", 420));
    this.horn = gain(filter(this.master, "lowpass", 2200), 0);
    oscillator(this.horn, "square", 410);
    oscillator(this.horn, "square", 505);
  }

  /** `loudness` runs from 0 to 1. */
  play(car: Car, spec: CarSpec, blink: boolean, loudness: number): void {
    const { master } = this;
    const now_s = master.context.currentTime;
    const { horn, indicator, hazards } = car.controls;
    ease(master.gain, loudness, now_s);
    ease(this.tyres.gain, 0.3 * Math.min(1, Math.abs(car.speed_mps) / ROAR_MPS), now_s);
    ease(this.horn.gain, horn ? 0.07 : 0, now_s);
    this.engine.play(car, spec, now_s);

    const signalLit = blink && (hazards || indicator !== "off");
    if (signalLit !== this.signalLit) {
      knock(master, signalLit ? 1500 : 1100, 0.1, 0.025);
    }
    if (car.contact !== "none" && this.last?.contact === "none") {
      const force = Math.min(1, 0.4 + Math.abs(this.last.speed_mps) / 4);
      knock(master, 70, 0.6 * force, 0.25);
      // A phone's speaker plays nothing so low.
      knock(master, car.contact === "kerb" ? 210 : 430, 0.3 * force, 0.09);
    }
    this.signalLit = signalLit;
    this.last = car;
  }
}

/** A pulse for each firing, a rumble for each turn, and a hiss that comes with the pulses. */
class Engine {
  private readonly level: GainNode;
  private readonly muffler: BiquadFilterNode;
  private readonly shudder: GainNode;
  /** Each with its frequency as a multiple of the firings'. */
  private readonly voices: [OscillatorNode, number][];

  constructor(output: AudioNode) {
    const { context } = output;
    this.level = gain(output, 0);
    const shaken = gain(this.level, 1);
    this.muffler = filter(shaken, "lowpass", 300);
    this.shudder = new GainNode(context, { gain: 0 });
    this.shudder.connect(shaken.gain);

    const hiss = gain(this.muffler, 0);
    noise(hiss);
    const firing = oscillator(gain(this.muffler, 0.7), "sawtooth", 0);
    firing.connect(hiss.gain);
    this.voices = [
      [firing, 1],
      [oscillator(gain(this.muffler, 0.45), "sawtooth", 0), 2],
      [oscillator(gain(this.muffler, 0.3), "triangle", 0), 0.5],
      [oscillator(this.shudder, "sine", 0), 0.25],
    ];
  }

  play(car: Car, spec: CarSpec, now_s: number): void {
    const note = engineNote(car, spec);
    for (const [voice, multiple] of this.voices) {
      ease(voice.frequency, multiple * note.firing_hz, now_s);
    }
    ease(this.muffler.frequency, note.brightness_hz, now_s);
    ease(this.level.gain, note.level, now_s);
    ease(this.shudder.gain, note.shudder, now_s);
  }
}
