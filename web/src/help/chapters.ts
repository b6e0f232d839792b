/**
 * The text of How to play. It explains the rules to people; nothing is decided from it.
 * A dagger marks a choice of ours, made where the published rules are silent.
 */

import { type GameName, isOn, type Options } from "../rules/words";

export const OURS = "†";

export interface Chapter {
  title: string;
  /** Paragraphs; `false` is one that the house rules in force leave out. */
  text: (string | false)[];
}

const POINTS = "Each heart is 1 point and each queen of spades 13, and points are bad.";
const END =
  "Totals are checked between rounds. When the game ends the lowest total wins, and ties share the win.";
const NO_PASS = "This table does not pass: you play the hand that you are dealt.";
const PASS = "Everyone gives away three cards, and none arrive until all have chosen.";
const NO_FIRST_POINTS =
  "No point card may be played to the first trick, unless you hold nothing else.";
const ROTATING_PASS = `${PASS} They go one seat to the left in the first round, two in the second and so on, until a round with no pass starts the cycle again.${OURS}`;
const JOKER = `A joker never wins a trick. It has no suit and no points, may be passed, and may be played whenever you may discard. You may lead one only if you hold nothing else; then the next player leads.${OURS}`;

function breaking(queenBreaks: boolean): string {
  const breakers = queenBreaks ? "a heart or the queen of spades" : "a heart";
  return `Hearts are broken once ${breakers} has been played in an earlier trick. Until then you may lead a heart only if you hold no other suit. The queen counts as another suit.`;
}

function classic(options: Options): Chapter[] {
  const on = (option: string) => isOn(option, options);
  return [
    {
      title: "The aim",
      text: [
        "Take as few points as you can. Each heart is 1 point and the queen of spades 13.",
        on("jack_of_diamonds") &&
          "Whoever takes the jack of diamonds scores −10, on top of any moon. It is not a point card: a moon does not need it, and it may fall on the first trick.",
        END,
      ],
    },
    {
      title: "The deal and the pass",
      text: [
        "One deck is dealt out. Three players take out the 2♦; five the 2♣ and 2♦; six those and the 3♣ and 3♦.",
        on("passing")
          ? `${PASS} Four players pass left, right and across, then hold for a round. Other tables also go through every direction before they hold.`
          : NO_PASS,
      ],
    },
    {
      title: "Tricks",
      text: [
        "The lowest club in the deck leads the first trick, and play goes clockwise. Follow the suit that was led if you can; otherwise discard any card.",
        "The highest card of the led suit takes the trick and leads the next. Aces are high, and there are no trumps.",
        !on("first_trick_points") && NO_FIRST_POINTS,
        breaking(on("queen_breaks_hearts")),
      ],
    },
    {
      title: "Shooting the moon",
      text: [
        on("moon")
          ? "Take every heart and the queen, and you score −26 while the others score nothing."
          : "Take every heart and the queen, and you score nothing while everyone else scores 26.",
      ],
    },
  ];
}

function cleaving(options: Options): Chapter[] {
  const jokers = isOn("jokers", options);
  return [
    {
      title: "The aim",
      text: [
        `${POINTS} There are two decks, so 52 points a round, and the top card of a trick can be tied. A tie splits the lead; a lone winner joins it again.`,
        END,
      ],
    },
    {
      title: "The deal and the pass",
      text: [
        jokers
          ? "Both decks are dealt out. Five and seven players add one joker, and six add four."
          : `Both decks are dealt out. Six players take out each 2♦; five each 2♦ and 3♦,${OURS} and seven each 2♦, 3♦ and 4♦.${OURS}`,
        isOn("passing", options) ? ROTATING_PASS : NO_PASS,
      ],
    },
    {
      title: "A split lead",
      text: [
        "Whoever holds a 2♣ leads it to the first trick, so there are usually two leaders. If you hold both, you lead one.",
        "Leaders choose unseen and reveal together. Then the player to the left of each does the same, wave after wave, until everyone has played. You see every earlier wave, but no card of your own wave until all are chosen.",
        "Each leader’s suit is a led suit, and you may follow any one of them. You may discard only if you hold none of them.",
        `${breaking(false)} One leader’s forced heart frees no other leader,${OURS} but it does make hearts a led suit.`,
        `Point cards may be discarded on the first trick.${OURS}`,
      ],
    },
    {
      title: "Ties, sharing and the jackpot",
      text: [
        "The highest rank in any led suit wins, with aces high. Everyone who played that rank in a led suit is a winner, and they all lead the next trick.",
        "The winners share the trick’s point cards and the jackpot equally, as far as whole cards allow. What is left over is the new jackpot: two winners of three hearts take one each and leave one.",
        `A queen cannot be cut, so two winners of one queen leave her in the jackpot, unless 13 hearts can balance her.${OURS} A lone winner takes everything. What is left after the last trick is scored by nobody.`,
      ],
    },
    {
      title: "Shooting the moon",
      text: [
        "If you are the only player to take points in a round, you score minus those points. Cards lost after the last trick do not spoil it.",
      ],
    },
    { title: "Jokers", text: [jokers && JOKER] },
  ];
}

function cancellation(options: Options): Chapter[] {
  return [
    {
      title: "The aim",
      text: [`${POINTS} There are two decks, so 52 points a round.`, END],
    },
    {
      title: "The deal and the pass",
      text: [
        `Both decks are dealt out, less one 2♣. Five and seven players add two jokers, eight add one, and six take out one 2♦.${OURS}`,
        isOn("passing", options) ? ROTATING_PASS : NO_PASS,
      ],
    },
    {
      title: "Tricks",
      text: [
        "The 2♣ leads the first trick, and play goes clockwise. Follow the suit that was led if you can; otherwise discard any card.",
        NO_FIRST_POINTS + OURS,
        breaking(false),
      ],
    },
    {
      title: "Cancelling",
      text: [
        "Two identical cards in a trick cancel: neither can win, but both still count their points. The led suit stands even if the led card is cancelled. The highest card of that suit still standing takes the trick and leads the next.",
        `If none is standing, the trick’s point cards join a jackpot for the next winner, and the same player leads again.${OURS} If the last trick has no winner, the player who began it takes its points and the jackpot.${OURS}`,
      ],
    },
    {
      title: "Shooting the moon",
      text: [`Take all 52 points, and you score nothing while everyone else scores 52.${OURS}`],
    },
    { title: "Jokers", text: [JOKER] },
  ];
}

export const CHAPTERS: Record<GameName, (options: Options) => Chapter[]> = {
  classic,
  cleaving,
  cancellation,
};
