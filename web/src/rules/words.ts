/** What people read for the games, levels and house rules that the server offers. */

import type { RulesInForce } from "../net/wire";

export type GameName = RulesInForce["game"];
export type Options = RulesInForce["options"];

export const GAME_TITLES: Record<GameName, string> = {
  classic: "Hearts",
  cleaving: "Cleaving Hearts",
  cancellation: "Cancellation Hearts",
};

export const GAME_BLURBS: Record<GameName, string> = {
  classic: "Dodge the hearts and the queen of spades.",
  cleaving: "Ties split the lead, and jackpots build.",
  cancellation: "Two decks, and twin cards cancel out.",
};

/** The games by their first word, for a `Choice`. */
export const GAME_CHOICES = [
  ["classic", "Classic"],
  ["cleaving", "Cleaving"],
  ["cancellation", "Cancellation"],
] as const;

export const LEVEL_BLURBS: Record<string, string> = {
  sensible: "Plays by rules of thumb",
  strong: "Counts the cards",
  expert: "Thinks ahead",
};

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

interface Toggle {
  label: string;
  /** The option's values, off and on. */
  values?: [string, string];
  off: string;
  on: string;
}

/** The house rules that are either off or on, and what each state means. */
export const TOGGLES: Record<string, Toggle> = {
  passing: {
    label: "Passing",
    off: "Nobody passes: every round is a hold.",
    on: "Three cards are passed before play.",
  },
  jokers: {
    label: "Jokers",
    off: "Low diamonds come out if the deal would be uneven.",
    on: "Jokers go in if the deal would be uneven.",
  },
  queen_breaks_hearts: {
    label: "Queen breaks hearts",
    off: "Only a heart breaks hearts.",
    on: "The queen of spades breaks hearts too.",
  },
  first_trick_points: {
    label: "Points on the first trick",
    off: "No point card may be discarded on the first trick.",
    on: "Point cards may be discarded on the first trick.",
  },
  jack_of_diamonds: {
    label: "Jack of diamonds",
    off: "The jack of diamonds is an ordinary card.",
    on: "Taking the jack of diamonds scores −10.",
  },
  moon: {
    label: "Moon subtracts",
    values: ["add", "subtract"],
    off: "A moon adds 26 to every other player.",
    on: "A moon takes 26 off the shooter’s total.",
  },
};

export function isOn(option: string, options: Options): boolean {
  return options[option] === (TOGGLES[option]?.values?.[1] ?? true);
}

/** A sentence for each house rule in force. */
export function describeOptions(options: Options): string[] {
  const { target, round_limit: limit } = options;
  const rounds = limit ? `, or after ${limit} ${limit === 1 ? "round" : "rounds"}` : "";
  return [
    `The game ends when a total reaches ${target}${rounds}.`,
    ...Object.entries(TOGGLES)
      .filter(([option]) => option in options)
      .map(([option, toggle]) => (isOn(option, options) ? toggle.on : toggle.off)),
  ];
}
