/** A trick to look at beside a chapter of How to play, by game and the chapter's title. */

import type { GameName } from "../rules/words";
import type { Play } from "../table/dialogs/TrickCards";

interface Example {
  plays: Play[];
  caption: string;
}

export const EXAMPLES: Record<GameName, Record<string, Example>> = {
  classic: {
    Tricks: {
      plays: [
        { name: "Mabel", card: "7D", led: true },
        { name: "Otto", card: "TD", won: true },
        { name: "June", card: "KH" },
        { name: "You", card: "9D" },
      ],
      caption: "June has no diamonds, so her king cannot win. Otto takes it, for 1 point.",
    },
  },
  cleaving: {
    "Ties, sharing and the jackpot": {
      plays: [
        { name: "Mabel", card: "4C", led: true },
        { name: "June", card: "JD", led: true, won: true },
        { name: "Otto", card: "JC", won: true },
        { name: "You", card: "QS" },
      ],
      caption:
        "Clubs and diamonds are both led, so the two jacks tie. One queen cannot be shared: she goes to the jackpot, and June and Otto both lead next.",
    },
  },
  cancellation: {
    Cancelling: {
      plays: [
        { name: "Mabel", card: "5S", led: true },
        { name: "Ravi", card: "AS", cancelled: true },
        { name: "Otto", card: "8S", won: true },
        { name: "June", card: "AS", cancelled: true },
        { name: "You", card: "QH" },
      ],
      caption: "The aces cancel, so the eight wins, and Otto takes 1 point.",
    },
  },
};
