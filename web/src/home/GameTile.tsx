import { Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { CardFace } from "../cards/Card";
import { GAME_BLURBS, GAME_TITLES } from "../rules/words";
import { Button } from "../ui/Button";
import "./game-tile.css";

const FANS = {
  classic: [["2C", "JD", "QS", "AH"]],
  cleaving: [
    ["QS", "QS"],
    ["AH", "AH"],
  ],
};

export type MainGame = keyof typeof FANS;

/** A few cards that stand for the game. */
function Fans({ game }: { game: MainGame }) {
  return (
    <div class="fans">
      {FANS[game].map((cards) => (
        <div key={cards[0]} class="fan">
          {cards.map((card, place) => (
            <span key={place} style={{ "--from-middle": place - (cards.length - 1) / 2 }}>
              <CardFace card={card} decorative />
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

interface Props {
  game: MainGame;
  /** The button's first word. */
  verb?: string;
  blurb?: string;
  onStart: () => void;
  /** A few facts beside the title. */
  children: ComponentChildren;
}

export function GameTile({ game, verb = "Play", blurb, onStart, children }: Props) {
  return (
    <section class="game-tile">
      <Fans game={game} />
      <h2>{GAME_TITLES[game]}</h2>
      <div class="game-facts">{children}</div>
      <p>{blurb ?? GAME_BLURBS[game]}</p>
      <Button variant="primary" large onClick={onStart}>
        <Play size={14} fill="currentColor" /> {verb} {GAME_TITLES[game]}
      </Button>
    </section>
  );
}
