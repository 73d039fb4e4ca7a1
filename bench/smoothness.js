// How another car is drawn: @geckos.io/snapshot-interpolation against `lukao lab smooth`.

import geckos from "@geckos.io/snapshot-interpolation";
import { best, exported, lab } from "./lab.js";

const { SnapshotInterpolation } = geckos;
const FRAME_HZ = 60;
const STATE_HZ = 10;
/** The library reads times up to 1 as shares, so its clock starts later. */
const EPOCH_MS = 1e6;
const AXES = ["x", "y", "z"];

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

/** Goes from `a` at a share of 0 to `b` at 1, and on. */
const mix = (a, b, share) =>
  Object.fromEntries(AXES.map((axis) => [axis, a[axis] + (b[axis] - a[axis]) * share]));

function truthAt(frames, timeS) {
  const index = Math.min(Math.floor(timeS * FRAME_HZ), frames.length - 2);
  return mix(frames[index], frames[index + 1], timeS * FRAME_HZ - index);
}

/** Where the library has no answer, the last pose stays, as it would on a screen. */
function framesDrawn({ frames, arrivals }, bufferMs, autoCorrectTimeOffset) {
  const interpolation = new SnapshotInterpolation(STATE_HZ, { autoCorrectTimeOffset });
  interpolation.interpolationBuffer.set(bufferMs);
  interpolation.vault.setMaxSize(20);
  const drawn = [];
  let next = 0;
  let pose = null;
  for (const frame of frames) {
    SnapshotInterpolation.Now = () => EPOCH_MS + 1000 * frame.t;
    for (; next < arrivals.length && arrivals[next].t_arrived <= frame.t; ++next) {
      const { t, x, y, z } = arrivals[next];
      interpolation.snapshot.add({
        id: String(next),
        time: EPOCH_MS + 1000 * t,
        state: [{ id: 0, x, y, z }],
      });
    }
    const state = interpolation.calcInterpolation(AXES.join(" "))?.state[0];
    pose = state ? { ...state, t: (interpolation.serverTime - EPOCH_MS) / 1000 } : pose;
    if (pose) {
      drawn.push({ pose, frame });
    }
  }
  return drawn;
}

function scoreOf(drive, bufferMs, autoCorrect) {
  const drawn = framesDrawn(drive, bufferMs, autoCorrect);
  const mean = (measure) => drawn.reduce((sum, each) => sum + measure(each), 0) / drawn.length;
  const jumpAt = (index) => distance(drawn[index + 2].pose, mix(drawn[index].pose, drawn[index + 1].pose, 2));
  return {
    jump_mm: 1000 * drawn.slice(2).reduce((most, _, index) => Math.max(most, jumpAt(index)), 0),
    path_cm: 100 * mean(({ pose }) => distance(pose, truthAt(drive.frames, pose.t))),
    delay_s: mean(({ pose, frame }) => frame.t - pose.t),
    present_cm: 100 * mean(({ pose, frame }) => distance(pose, frame)),
  };
}

/** Each figure is the worst over the drives, as Lukao's is. */
function worstOf(scores) {
  return Object.fromEntries(
    Object.keys(scores[0]).map((key) => [key, Math.max(...scores.map((score) => score[key]))]),
  );
}

export function compareSmoothness(files) {
  return ["lan", "wan", "mobile"].flatMap((link) => {
    const flags = [...files, "--link", link, "--state-hz", String(STATE_HZ)];
    const { drives } = exported(...flags, "--seconds", "1");
    const tried = [50, 100, 125, 150, 200, 300, 450, 600].flatMap((bufferMs) =>
      [true, false].map((autoCorrect) => ({
        settings: `buffer ${bufferMs} ms, offset ${autoCorrect ? "corrected" : "fixed"}`,
        ...worstOf(drives.map((drive) => scoreOf(drive, bufferMs, autoCorrect))),
      })),
    );
    // Past some length, a longer buffer only adds delay.
    const leastJumpMm = best(tried, "jump_mm").jump_mm;
    const smoothest = tried.find((each) => each.jump_mm <= 1.1 * leastJumpMm);
    const ours = lab("smooth", ...flags).find(({ scheme }) => scheme === "default");
    return [
      {
        link,
        library: "Lukao",
        settings: "default",
        jump_mm: 1000 * ours.remote_jump_m,
        path_cm: 100 * ours.remote_path_error_m,
        delay_s: ours.remote_delay_s,
        present_cm: 100 * ours.remote_present_error_m,
      },
      { link, library: "geckos, smoothest", ...smoothest },
      { link, library: "geckos, nearest the present", ...best(tried, "present_cm") },
    ];
  });
}
