import { signal } from "@preact/signals";
import type { Language } from "../core/types";
import { clipsFor, fetchClip, listClips } from "./clips";
import { knock } from "./nodes";
import { audioOutput } from "./output";

const LOCALES: Record<Language, string> = { zh: "zh-CN", en: "en-GB" };
/** Cantonese voices also go by "zh". */
const SPOKEN_BY: Record<Language, RegExp> = { zh: /^(zh|cmn)(?!.*(HK|MO|yue))/i, en: /^en\b/i };
/** An instruction is no use late. There is room for a fault and the verdict that follows it. */
const MOST_WAITING = 2;
/** Some browsers never report that an utterance has ended, and a clip may never arrive. */
const LONGEST_MS = { start: 4000, perLetter: { zh: 300, en: 90 } };

interface Phrase {
  text: string;
  language: Language;
}

/** Other sounds make way while this is set. */
export const speaking = signal(false);
let waiting: Phrase[] = [];
let turn: AbortController | undefined;

/**
 * Says it after whatever is being said: from the school's recording, or else in the browser's voice, or else from
 * a generated clip. Words that have none of those get a chime, to draw the eye to their caption.
 */
export function speak(text: string, language: Language): void {
  waiting = [...waiting, { text, language }].slice(-MOST_WAITING);
  if (!speaking.peek()) {
    void sayAll();
  }
}

export function hush(): void {
  waiting = [];
  turn?.abort();
}

/** Fetches whatever clips these words would need, so that they are not late. */
export async function preload(texts: string[], language: Language): Promise<void> {
  // Asking is also what makes a browser look for its voices.
  voiceFor(language);
  const { generated, recorded } = await listClips();
  const list = voiceFor(language) ? recorded : { ...generated, ...recorded };
  await Promise.all(
    texts.flatMap((text) => clipsFor(text, list)).map((clip) => fetchClip(clip).catch(() => undefined)),
  );
}

async function sayAll(): Promise<void> {
  speaking.value = true;
  for (let phrase = waiting.shift(); phrase; phrase = waiting.shift()) {
    const present = new AbortController();
    const over = new Promise((resolve) => present.signal.addEventListener("abort", resolve));
    const longest_ms = LONGEST_MS.start + LONGEST_MS.perLetter[phrase.language] * phrase.text.length;
    const timer = setTimeout(() => present.abort(), longest_ms);
    turn = present;
    await Promise.race([say(phrase, present.signal), over]);
    clearTimeout(timer);
  }
  turn = undefined;
  speaking.value = false;
}

async function say(phrase: Phrase, stop: AbortSignal): Promise<void> {
  const { generated, recorded } = await listClips();
  const clips = clipsFor(phrase.text, { ...generated, ...recorded });
  const own = clips.some((clip) => Object.values(recorded).includes(clip));
  const ways = [
    () => own && play(clips, stop),
    () => synthesise(phrase, stop),
    () => play(clipsFor(phrase.text, generated), stop),
  ];
  for (const way of ways) {
    if (stop.aborted || (await way())) {
      return;
    }
  }
  const audio = audioOutput();
  if (audio) {
    knock(audio.destination, 880, 0.2, 0.5);
  }
}

/** A voice that is not on the device needs a server, which may be out of reach. */
function voiceFor(language: Language): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const able = voices.filter(({ localService, lang }) => localService && SPOKEN_BY[language].test(lang));
  return able.find(({ lang }) => lang.replace("_", "-") === LOCALES[language]) ?? able[0];
}

/** Resolves to whether it was said. */
async function synthesise({ text, language }: Phrase, stop: AbortSignal): Promise<boolean> {
  const voice = voiceFor(language);
  if (!voice) {
    return false;
  }
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice.lang;
  utterance.voice = voice;
  utterance.rate = 1.1;
  stop.addEventListener("abort", () => speechSynthesis.cancel());
  return new Promise((resolve) => {
    utterance.onend = () => resolve(true);
    utterance.onerror = () => resolve(false);
    speechSynthesis.speak(utterance);
  });
}

/** Resolves to whether they were played. */
async function play(clips: string[], stop: AbortSignal): Promise<boolean> {
  const audio = audioOutput();
  if (!audio) {
    return false;
  }
  const buffers = await Promise.all(
    clips.map(async (clip) => audio.decodeAudioData(await fetchClip(clip))),
  ).catch(() => []);
  for (const buffer of buffers) {
    if (!stop.aborted) {
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
      stop.addEventListener("abort", () => source.stop());
      await new Promise((resolve) => source.addEventListener("ended", resolve));
    }
  }
  return buffers.length > 0;
}
