/** All that a seat's place in the trick shows, so that it is drawn again only when that changes. */

import { FULL_FACE_WIDTH } from "../../cards/Card";
import type { TrickState } from "../../net/wire";
import { journey, middle, type Point, px } from "../geometry/rect";
import { ordinal } from "../words";
import { placeOf, type Scene, timingOf, waveOf } from "./scene";

/** On a narrower card two tags would hide the suit, so the leader's flag joins the badge. */
const TWO_TAGS_WIDTH = 58;

interface Standing {
  kind: "locked" | "cancelled" | "winning";
  text: string;
}

function standingOf(trick: TrickState, seat: number, locked: boolean): Standing | null {
  if (locked) return { kind: "locked", text: "Locked in" };
  if (trick.cancelled.includes(seat)) return { kind: "cancelled", text: "Cancelled" };
  if (!trick.winners.includes(seat)) return null;
  const tied = trick.winners.length > 1;
  const final = trick.points_each ? `Takes ${trick.points_each}` : tied ? "Tied" : "Wins";
  return { kind: "winning", text: trick.wave === null ? final : tied ? "Tied to win" : "Winning" };
}

function emptyWords(trick: TrickState, wave: number, yours: boolean): string {
  if (wave === trick.wave) return yours ? "Your card" : "…";
  if (wave === (trick.wave ?? 0) + 1) return "Next";
  return wave === trick.waves.length - 1 ? "Last" : "";
}

/** Where a finished trick's card goes: to the jackpot, or in turn to each of those who take it. */
function destination(scene: Scene, { takers, jackpot, cards }: TrickState, seat: number): Point {
  const card = cards[seat];
  const twinsBefore = cards.slice(0, seat).filter((other) => other === card).length;
  const leftOver = twinsBefore < jackpot.filter((other) => other === card).length;
  const taker = takers.includes(seat) ? seat : takers[seat % takers.length];
  return middle(
    leftOver || taker === undefined ? scene.layout.centre : placeOf(scene, taker).plate,
  );
}

/** How far it is to the card that cancels this one. */
function towardsTwin(scene: Scene, trick: TrickState, seat: number) {
  const twin = trick.cancelled.find(
    (other) => other !== seat && trick.cards[other] === trick.cards[seat],
  );
  if (twin === undefined) return undefined;
  const [here, there] = [middle(placeOf(scene, seat).card), middle(placeOf(scene, twin).card)];
  return { "--twin-x": px(there.x - here.x), "--twin-y": px(there.y - here.y) };
}

/** `playedFrom` is where your own card left your hand. */
export function slotLook(scene: Scene, trick: TrickState, seat: number, playedFrom?: Point) {
  const { snapshot, step, layout } = scene;
  const { card: rect, plate, fan } = placeOf(scene, seat);
  const yours = seat === snapshot.you;
  const wave = waveOf(snapshot, seat);
  const together = (trick.waves[wave]?.length ?? 0) > 1;
  // Alone in its wave, your card has nobody to hide from.
  const card = trick.cards[seat] ?? (yours && !together ? snapshot.chosen : null);
  const locked = !card && snapshot.seats[seat]?.status === "locked";
  const standing = standingOf(trick, seat, locked);
  const winning = trick.winners.includes(seat);
  const leads = trick.leaders.includes(seat);
  const twoTags = leads && standing !== null;
  const flagInBadge = twoTags && rect.w < TWO_TAGS_WIDTH;
  const numbered = snapshot.rules.game === "cleaving";
  const source = yours ? (playedFrom ?? middle(layout.hand)) : middle(fan ?? plate);
  return {
    trick: `${snapshot.round} ${snapshot.tricks.length}`,
    rect,
    timing: timingOf(snapshot, wave),
    yours,
    together,
    card,
    covered: twoTags && !flagInBadge && rect.w < FULL_FACE_WIDTH,
    /** Your own card, while it lies face down. */
    reminder: yours && !card ? snapshot.chosen : null,
    empty: card || locked ? null : emptyWords(trick, wave, yours),
    locked,
    cancelled: trick.cancelled.includes(seat),
    winning,
    standing,
    flag: flagInBadge ? "badge" : leads ? "tag" : null,
    order: numbered ? ordinal(wave) : null,
    // Where one player takes the whole trick, its points sit on the card that is taking them.
    stake: !numbered && !flagInBadge && trick.wave !== null && winning ? trick.points : 0,
    arrival: journey(middle(rect), source),
    departure: step === "collect" ? journey(middle(rect), destination(scene, trick, seat)) : null,
    clash: towardsTwin(scene, trick, seat),
  };
}

export type SlotLook = ReturnType<typeof slotLook>;
