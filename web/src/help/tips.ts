import type { GameName } from "../rules/words";

export const TIPS: Record<GameName, string[]> = {
  classic: [
    "Pass the queen, king and ace of spades, unless four or more lower spades guard them.",
    "Pass to empty a short suit: each time it is led, you get a free discard.",
    "Shed high cards the first time a suit is led, while everyone can still follow.",
    "Without the queen, lead low spades to flush her out.",
    "Keep a low card to lose the lead with, and never lead a suit that only you still hold.",
    "If one player has every point so far, take a heart yourself. One point is cheaper than a moon.",
  ],
  cleaving: [
    "There are two queens. Do not relax when the first one falls.",
    "Look at the jackpot before you play high: a lone winner takes all of it.",
    "A tie is a shelter. Match the top rank, and a single queen goes to the jackpot instead of to you.",
    "With two suits led you may follow either, so pick the one in which you can duck.",
    "Discards are rarer when several suits are led. Take the first safe chance to unload a queen.",
    "A moon needs only that nobody else scores. Watch for it when the jackpot keeps growing.",
  ],
  cancellation: [
    "A high card is safe once its twin is on the table: play it and both cancel.",
    "Ducking is less safe than it looks. If the cards above yours cancel, the trick is yours.",
    "If you hold both copies of a card, nobody can cancel it.",
    "Two queens in one trick cancel each other, and hand 26 points to whoever wins it.",
    "Play low while there is a jackpot: the next winner takes it.",
  ],
};
