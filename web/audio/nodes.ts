// Each makes a node, and joins it to its output.

const EASING_S = 0.05;

export function gain(output: AudioNode, level: number): GainNode {
  const node = new GainNode(output.context, { gain: level });
  node.connect(output);
  return node;
}

export function filter(output: AudioNode, type: BiquadFilterType, frequency: number): BiquadFilterNode {
  const node = new BiquadFilterNode(output.context, { type, frequency });
  node.connect(output);
  return node;
}

export function oscillator(output: AudioNode, type: OscillatorType, frequency: number): OscillatorNode {
  const node = new OscillatorNode(output.context, { type, frequency });
  node.connect(output);
  node.start();
  return node;
}

export function noise(output: AudioNode): void {
  const { context } = output;
  const buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  const node = new AudioBufferSourceNode(context, { buffer, loop: true });
  node.connect(output);
  node.start();
}

/** A tone that dies away. */
export function knock(output: AudioNode, frequency_hz: number, level: number, length_s: number): void {
  const { currentTime, state } = output.context;
  if (state === "running") {
    const envelope = gain(output, level);
    envelope.gain.setTargetAtTime(0, currentTime, length_s / 4);
    oscillator(envelope, "triangle", frequency_hz).stop(currentTime + 2 * length_s);
  }
}

export function ease(parameter: AudioParam, value: number, now_s: number): void {
  parameter.cancelScheduledValues(now_s);
  parameter.setTargetAtTime(value, now_s, EASING_S);
}
