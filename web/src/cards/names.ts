/** Words and order for cards, which travel as short names: `2C`, `TD`, `QS`, and `JK` for a joker. */

export const JOKER = "JK";

const RANKS = "23456789TJQKA";
const RANK_NAMES = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(" ");
const SUIT_NOUNS: Record<string, string> = { C: "club", D: "diamond", S: "spade", H: "heart" };

/** C, D, H or S; empty for a joker. */
export function suitOf(card: string): string {
  return card === JOKER ? "" : card.charAt(1);
}

/** "club", for C. */
export function suitNoun(suit: string): string {
  return SUIT_NOUNS[suit] ?? "";
}

/** "Queen of spades". */
export function cardName(card: string): string {
  if (card === JOKER) return "Joker";
  return `${RANK_NAMES[RANKS.indexOf(card.charAt(0))]} of ${suitNoun(suitOf(card))}s`;
}

/** The order of suits that alternates black and red among those held. */
function suitOrder(cards: string[]): string {
  const holds = (suit: string) => cards.some((card) => suitOf(card) === suit);
  if (!holds("D")) return "CHS";
  return holds("S") ? "CDSH" : "DCH";
}

/** Compares cards as a player would arrange `hand`: colours alternating, low to high, jokers last. */
export function handOrder(hand: string[]): (a: string, b: string) => number {
  const suits = suitOrder(hand);
  const place = (card: string) =>
    card === JOKER ? 99 : suits.indexOf(suitOf(card)) * 13 + RANKS.indexOf(card.charAt(0));
  return (a, b) => place(a) - place(b);
}
