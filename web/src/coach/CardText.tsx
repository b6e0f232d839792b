import { Pip } from "../cards/Card";
import { cardName, JOKER, suitOf } from "../cards/names";
import "./card-text.css";

const SUITS: Record<string, string> = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** A card in a line of text, on a light background. */
export function CardText({ card }: { card: string }) {
  return (
    <b class="card-text" role="img" aria-label={cardName(card)}>
      {card === JOKER ? "Jk" : card.charAt(0).replace("T", "10")}
      <Pip suit={suitOf(card)} />
    </b>
  );
}

export function CardsText({ cards }: { cards: string[] }) {
  return (
    <span class="cards-text">
      {[...cards.entries()].map(([index, card]) => (
        <CardText key={index} card={card} />
      ))}
    </span>
  );
}

/** One of the coach's sentences, with its suit signs drawn: a phone would make emoji of them. */
export function Reason({ text }: { text: string }) {
  return [...text.split(/((?:10|[2-9JQKA])[♣♦♥♠])/).entries()].map(([index, part]) =>
    index % 2 ? (
      <CardText key={index} card={part.slice(0, -1).replace("10", "T") + SUITS[part.slice(-1)]} />
    ) : (
      part
    ),
  );
}
