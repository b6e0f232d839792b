/** Turns the step from one snapshot to the next into the frames that show it happening. */

import type { Pace, Snapshot, TrickState } from "../net/wire";

export type Step = "rest" | "deal" | "pass" | "won" | "collect" | "moon";

export interface Frame {
  /** In `won` and `collect`, `trick` is the finished trick, and its points are not yet taken. */
  snapshot: Snapshot;
  step: Step;
  /** The least time that it stays on screen. */
  ms: number;
}

/** Every duration in motion.css is multiplied by this. */
export const TEMPO: Record<Pace, number> = { slow: 1.3, normal: 1, fast: 0.6, instant: 0 };

const PLAY_MS = 220;
const FLIP_MS = 260;
const DEAL_MS = 500;
const MOON_MS = 1900;

const revealed = (snapshot: Snapshot) => snapshot.trick?.cards.filter(Boolean).length ?? 0;
const isUnplayed = (snapshot: Snapshot) => !snapshot.tricks.length && !revealed(snapshot);

export const isOver = ({ phase }: Snapshot) => phase === "round_over" || phase === "game_over";

/** Whether the table is waiting for your card or your pass. */
export function isYourMove({ you, seats }: Snapshot): boolean {
  return you !== null && seats[you]?.status === "choosing";
}

/** The moment that the server never sends: the trick complete, and still on the table. */
function withTrickOnTable(before: Snapshot, after: Snapshot, trick: TrickState): Snapshot {
  return {
    ...after,
    phase: "playing",
    trick,
    tricks: before.tricks,
    results: before.results,
    jackpot: before.jackpot,
    jackpot_points: before.jackpot_points,
    winners: [],
    prompt: "",
    can_finish: false,
    seats: after.seats.map((seat, index) => {
      const { points, total } = before.seats[index] ?? seat;
      return { ...seat, points, total, status: "idle" };
    }),
  };
}

/** Nobody is asked for a card until the passed ones have landed. */
function withPassInFlight(after: Snapshot): Snapshot {
  return { ...after, prompt: "", seats: after.seats.map((seat) => ({ ...seat, status: "idle" })) };
}

export function framesBetween(before: Snapshot | undefined, after: Snapshot): Frame[] {
  const tempo = TEMPO[after.pace];
  const frame = (step: Step, ms: number, snapshot = after): Frame => ({ snapshot, step, ms });
  if (before?.round !== after.round) {
    const deal = isUnplayed(after) && !after.passed.length ? [frame("deal", DEAL_MS * tempo)] : [];
    return [...deal, frame("rest", 0)];
  }
  if (before.phase === "passing" && after.phase === "playing") {
    return [frame("pass", DEAL_MS * tempo, withPassInFlight(after)), frame("rest", 0)];
  }
  const frames: Frame[] = [];
  const finished = after.tricks.at(-1);
  if (finished && after.tricks.length === before.tricks.length + 1) {
    const onTable = withTrickOnTable(before, after, finished);
    const { hold, collect } = after.timing;
    frames.push(frame("won", PLAY_MS * tempo + hold, onTable), frame("collect", collect, onTable));
  }
  if (isOver(after) && !isOver(before) && after.results.at(-1)?.shooter != null) {
    frames.push(frame("moon", MOON_MS * tempo));
  }
  return [...frames, frame("rest", revealed(after) > revealed(before) ? FLIP_MS * tempo : 0)];
}

/** Whether `after` undoes moves that `before` had. */
export function goesBack(before: Snapshot, after: Snapshot): boolean {
  const progress = (snapshot: Snapshot) =>
    snapshot.round * 1000 +
    (snapshot.phase === "passing" ? -1 : snapshot.tricks.length * 10 + revealed(snapshot));
  return progress(after) < progress(before);
}

/** A snapshot as it will be once the server has your choice. */
export function withChoice(snapshot: Snapshot, cards: string[]): Snapshot {
  const hand = [...snapshot.hand];
  for (const card of cards) {
    const index = hand.findIndex((held) => held.card === card);
    if (index >= 0) hand.splice(index, 1);
  }
  return {
    ...snapshot,
    ...(snapshot.phase === "passing" ? { passed: cards } : { chosen: cards[0] ?? null }),
    hand,
    seats: snapshot.seats.map((seat, index) =>
      index === snapshot.you ? { ...seat, status: "locked" } : seat,
    ),
  };
}
