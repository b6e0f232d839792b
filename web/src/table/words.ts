/** The sentences of the table, shown and spoken. They report what the server sent. */

import { suitNoun } from "../cards/names";
import type { RoundResult, Snapshot, TrickState } from "../net/wire";
import { capitalised } from "../rules/words";
import { isOver } from "./frames";

const AND = new Intl.ListFormat("en-GB");

export const listed = (items: string[]) => AND.format(items);
export const plural = (count: number, noun: string) =>
  `${figure(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
export const ordinal = (index: number) => ["1st", "2nd", "3rd"][index] ?? `${index + 1}th`;
/** With a true minus sign. */
export const figure = (score: number) => String(score).replace("-", "−");
export const signed = (score: number) => (score > 0 ? `+${score}` : figure(score));

export const nameOf = (snapshot: Snapshot, seat: number | null) =>
  snapshot.seats[seat ?? -1]?.name ?? "";

/** The seats whose state passes the test. */
export function seatsWhere(snapshot: Snapshot, test: (seat: Snapshot["seats"][0]) => boolean) {
  return snapshot.seats.flatMap((seat, index) => (test(seat) ? [index] : []));
}

/** "You, Otto and June", or a count if that would be too long to read. */
export function who(snapshot: Snapshot, seats: number[], most = 8): string {
  const others = seats
    .filter((seat) => seat !== snapshot.you)
    .map((seat) => nameOf(snapshot, seat));
  const you = others.length < seats.length ? ["You"] : [];
  if (seats.length <= most) return listed([...you, ...others]);
  return you.length ? `You and ${others.length} others` : `${others.length} players`;
}

/** "Otto takes", "You take" or "Otto and June take". */
export function does(snapshot: Snapshot, seats: number[], verb: string, most?: number): string {
  const singular = seats.length === 1 && seats[0] !== snapshot.you;
  return `${who(snapshot, seats, most)} ${verb}${singular ? "s" : ""}`;
}

export function progress(snapshot: Snapshot): string {
  const round = `Round ${snapshot.round + 1}`;
  if (snapshot.phase === "passing") return `${round} · Passing`;
  if (snapshot.phase === "game_over") return "Game over";
  if (isOver(snapshot)) return `${round} · Finished`;
  return `${round} · Trick ${snapshot.tricks.length + 1} of ${snapshot.tricks_in_round}`;
}

export function passDirection({ pass_offset: offset, seats }: Snapshot): string {
  if (offset * 2 === seats.length) return "across";
  const [count, side] =
    offset * 2 < seats.length ? [offset, "left"] : [seats.length - offset, "right"];
  return count === 1 ? side : `${count} seats ${side}`;
}

/** Whether this is the first trick of a round that went without its usual pass. */
export const opensHold = ({ rules, pass_offset: offset, tricks, trick }: Snapshot) =>
  rules.options.passing === true && offset === 0 && !tricks.length && trick !== null;

export const ledSuits = (trick: TrickState) =>
  `${capitalised(listed(trick.led_suits.map((suit) => `${suitNoun(suit)}s`)))} led`;

/** How the round's trick `number` came out. */
export function outcome(
  snapshot: Snapshot,
  trick: TrickState,
  number: number,
  most?: number,
): string {
  const { winners, takers, points_each: each, jackpot_points: left } = trick;
  const last = number + 1 === snapshot.tricks_in_round;
  const leftovers = left ? ` ${plural(left, "point")} ${last ? "lost" : "to the jackpot"}.` : "";
  if (winners.length > 1) {
    const shares = each ? ` and take ${each} each` : "";
    return `${does(snapshot, winners, "tie", most)}${shares}.${leftovers}`;
  }
  if (each) return `${does(snapshot, takers, "take")} ${plural(each, "point")}.${leftovers}`;
  if (winners.length) return `${does(snapshot, winners, "win")} the trick.`;
  return `Nobody wins the trick.${leftovers}`;
}

export const moonHeadline = (snapshot: Snapshot, shooter: number) =>
  `${who(snapshot, [shooter])} shot the moon!`;

/** Why a round's scores are not simply the points taken. */
export function explanations(snapshot: Snapshot, result: RoundResult): string[] {
  const { shooter, jack_taker: jack, lost_points: lost, points, scores } = result;
  const lines: string[] = [];
  if (shooter !== null) {
    const other = scores.find((_, seat) => seat !== shooter && seat !== jack) ?? 0;
    const taken = points[shooter] ?? 0;
    const effect = other
      ? `they count against everyone else: ${signed(other)} each`
      : `they count as ${figure(-taken)}`;
    lines.push(`${moonHeadline(snapshot, shooter)} Nobody else took any points, so ${effect}.`);
  }
  if (jack !== null) lines.push(`${who(snapshot, [jack])} took the jack of diamonds, for −10.`);
  if (lost) {
    const points = plural(lost, "point");
    lines.push(`The last trick was tied, and nobody scores the ${points} left in the jackpot.`);
  }
  return lines;
}

export function verdict(snapshot: Snapshot): string {
  const { winners } = snapshot;
  return winners.length > 1
    ? `${does(snapshot, winners, "share", 3)} the win`
    : `${does(snapshot, winners, "win")} the game`;
}
