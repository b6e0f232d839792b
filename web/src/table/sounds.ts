/** Three quiet synthesised sounds: your turn, hearts broken, and the queen of spades. */

import { useEffect } from "preact/hooks";
import type { Snapshot } from "../net/wire";
import { settings } from "../settings/store";
import { isYourMove } from "./frames";

/** Each is a few notes, in hertz, struck one after another. */
const TUNES = {
  turn: [659, 880],
  broken: [784, 622, 466],
  queen: [196, 185, 147],
};
const NOTE_S = 0.09;
const RING_S = 0.4;
const VOLUME = 0.05;
const WAVE = "triangle";
const AFTER_PRESS_MS = 100;

let audio: AudioContext | undefined;

/** Opening the audio device is slow, so do it ahead of play. It is silent until a first gesture. */
function prepareSound(): AudioContext | undefined {
  if (!settings.peek().sound) return undefined;
  if (!audio) {
    audio = new AudioContext();
    // The first note of a kind builds its wave tables, which is slow too.
    new OscillatorNode(audio, { type: WAVE });
  }
  if (!navigator.userActivation?.hasBeenActive) return undefined;
  if (audio.state === "suspended") audio.resume();
  return audio;
}

/** Get ready now. For someone who came by a link, start just after their first press is drawn. */
export function useSound(): void {
  useEffect(() => {
    const soon = () => setTimeout(prepareSound, AFTER_PRESS_MS);
    if (!prepareSound()) addEventListener("pointerup", soon, { once: true });
    return () => removeEventListener("pointerup", soon);
  }, []);
}

function strike(context: AudioContext, frequency: number, delay: number): void {
  const start = context.currentTime + delay;
  const note = new OscillatorNode(context, { type: WAVE, frequency });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + RING_S);
  note.connect(envelope).connect(context.destination);
  note.start(start);
  note.stop(start + RING_S);
}

const queens = ({ trick }: Snapshot) => trick?.cards.filter((card) => card === "QS").length ?? 0;

/** Play whatever the step between two frames calls for. */
export function playSounds(before: Snapshot, now: Snapshot): void {
  const yourTurn = isYourMove(now) && !(isYourMove(before) && before.position === now.position);
  const notes = [
    ...(queens(now) > queens(before) ? TUNES.queen : []),
    ...(now.hearts_broken && !before.hearts_broken ? TUNES.broken : []),
    ...(yourTurn ? TUNES.turn : []),
  ];
  play(notes);
}

/** A friend's reminder. */
export const playNudge = () => play([...TUNES.turn, ...TUNES.turn]);

function play(notes: number[]): void {
  const context = notes.length ? prepareSound() : undefined;
  if (!context) return;
  for (const [index, frequency] of notes.entries()) strike(context, frequency, index * NOTE_S);
}
