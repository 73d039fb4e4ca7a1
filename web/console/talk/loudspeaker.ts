import { audioOutput } from "../../audio/output";
import { expand, SAMPLES_PER_S } from "./telephone";

/** Playing starts this late, so that the next part has time to come. */
const CUSHION_S = 0.2;
/** After a stall, what would be heard later than this is dropped. */
const LATEST_S = 3;

let free_s = 0;

/** Plays a part of the coach's voice after those before it. */
export function playVoice(bytes: number[]): void {
  const context = audioOutput();
  if (context?.state !== "running") {
    return;
  }
  const now_s = context.currentTime;
  const start_s = free_s > now_s ? free_s : now_s + CUSHION_S;
  if (bytes.length === 0 || start_s > now_s + LATEST_S) {
    return;
  }
  const source = context.createBufferSource();
  source.buffer = context.createBuffer(1, bytes.length, SAMPLES_PER_S);
  source.buffer.getChannelData(0).set(bytes.map(expand));
  source.connect(context.destination);
  source.start(start_s);
  free_s = start_s + source.buffer.duration;
}
