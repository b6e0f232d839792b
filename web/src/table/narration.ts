/** What a screen reader is told: the news after each frame, and the table when asked. */

import { cardName, handOrder } from "../cards/names";
import type { Snapshot, TrickState } from "../net/wire";
import { goesBack, isOver, isYourMove } from "./frames";
import {
  does,
  explanations,
  figure,
  ledSuits,
  listed,
  nameOf,
  opensHold,
  outcome,
  passDirection,
  plural,
  verdict,
  who,
} from "./words";

const named = (cards: string[]) => listed(cards.toSorted(handOrder(cards)).map(cardName));

/** The cards of a trick in the order played, but for those already in `known`. */
function plays(snapshot: Snapshot, trick: TrickState, known?: TrickState | null): string[] {
  return trick.waves.flat().flatMap((seat) => {
    const card = trick.cards[seat];
    if (!card || known?.cards[seat]) return [];
    const verb = trick.leaders.includes(seat) ? "lead" : "play";
    const cancelled = trick.cancelled.includes(seat) ? ", cancelled" : "";
    return [`${does(snapshot, [seat], verb)} ${cardName(card)}${cancelled}.`];
  });
}

function request(snapshot: Snapshot): string {
  if (snapshot.phase !== "passing") return `Your turn. ${snapshot.prompt}.`;
  const receiver = nameOf(snapshot, snapshot.pass_to);
  return `Choose three cards to pass ${passDirection(snapshot)}, to ${receiver}.`;
}

function roundEnd(snapshot: Snapshot): string[] {
  const result = snapshot.results.at(-1);
  if (!result) return [];
  const scores = result.scores.map(
    (score, seat) =>
      `${who(snapshot, [seat])} ${figure(score)}, total ${figure(result.totals[seat] ?? 0)}.`,
  );
  const end = snapshot.phase === "game_over" ? [`${verdict(snapshot)}.`] : [];
  return [
    `Round ${snapshot.round + 1} is over.`,
    ...explanations(snapshot, result),
    ...scores,
    ...end,
  ];
}

/** What has happened between two frames. */
export function news(before: Snapshot | undefined, now: Snapshot): string {
  const lines: string[] = [];
  const undone = before && goesBack(before, now);
  const earlier = before?.round === now.round && !undone ? before : undefined;
  if (undone) lines.push("Move taken back.");
  else if (!earlier) lines.push(`Round ${now.round + 1}${opensHold(now) ? ", with no pass" : ""}.`);
  if (earlier?.phase === "passing" && now.received.length) {
    lines.push(`${nameOf(now, now.pass_from)} passed you ${named(now.received)}.`);
  }
  // A player who runs ahead of the animations skips the frame that shows a trick complete.
  const number = earlier?.tricks.length ?? -1;
  const skipped = earlier?.trick?.wave !== null && now.tricks[number];
  if (skipped) lines.push(...plays(now, skipped, earlier?.trick), outcome(now, skipped, number));
  const known = earlier?.tricks.length === now.tricks.length ? earlier.trick : undefined;
  if (now.trick) lines.push(...plays(now, now.trick, known));
  if (now.trick?.wave === null && known?.wave !== null)
    lines.push(outcome(now, now.trick, now.tricks.length));
  if (earlier && now.hearts_broken && !earlier.hearts_broken) lines.push("Hearts are broken.");
  if (isOver(now) && !(earlier && isOver(earlier))) lines.push(...roundEnd(now));
  const asked = earlier && isYourMove(earlier) && earlier.position === now.position;
  if (isYourMove(now) && !asked) lines.push(request(now));
  return lines.join(" ");
}

export function readHand(snapshot: Snapshot): string {
  const cards = snapshot.hand.map(({ card }) => card);
  if (!cards.length) return "You hold no cards.";
  const legal = snapshot.hand.filter(({ why_not }) => why_not === null).map(({ card }) => card);
  const limited = legal.length > 0 && legal.length < cards.length;
  const choice = limited ? ` You may play ${named([...new Set(legal)])}.` : "";
  return `You hold ${plural(cards.length, "card")}: ${named(cards)}.${choice}`;
}

export function readTrick(snapshot: Snapshot): string {
  const { trick, jackpot_points: jackpot } = snapshot;
  const lines = trick ? plays(snapshot, trick) : [];
  if (!lines.length) lines.push("No cards are on the table.");
  if (trick?.led_suits.length) lines.push(`${ledSuits(trick)}.`);
  if (trick?.winners.length) lines.push(`Winning: ${who(snapshot, trick.winners)}.`);
  if (jackpot) lines.push(`Jackpot: ${plural(jackpot, "point")}.`);
  const wave = trick?.waves[trick.wave ?? -1];
  if (wave) lines.push(`To play: ${who(snapshot, wave)}.`);
  return lines.join(" ");
}

export function readScores(snapshot: Snapshot): string {
  return snapshot.seats
    .map(({ points, total }, seat) => {
      return `${who(snapshot, [seat])}: ${points} this round, ${figure(total)} total.`;
    })
    .join(" ");
}
