/** Your hand at a choice, with what each card was worth. */

import { CardFace } from "../../cards/Card";
import { cardName } from "../../cards/names";
import type { ChoiceValue, Judgement, Position } from "../../net/wire";
import { CardsText } from "../CardText";
import { GRADE_WORDS, GradeMark, percent, tenths } from "./grades";
import { arranged, rowLength } from "./Seats";
import "./own-hand.css";

const PASSES_SHOWN = 4;
const PHONE_ROW = 7;

interface Props {
  position: Position;
  seat: number;
  judgement?: Judgement | null;
  /** The places of the cards to raise, in the arranged hand. */
  raised: number[];
  /** Makes the legal cards buttons. */
  onPick?: (place: number) => void;
}

/** Where these cards lie in the arranged hand. Two copies of a card have two places. */
export function placesOf(cards: string[], hand: string[] = []): number[] {
  const sorted = arranged(hand);
  const copiesBefore = (card: string, index: number) =>
    cards.slice(0, index).filter((other) => other === card).length;
  return cards.map((card, index) => sorted.indexOf(card) + copiesBefore(card, index));
}

function Chip({ value, played }: { value: ChoiceValue; played: boolean }) {
  const { grade, points, win_chance: chance } = value;
  return (
    <p class="value" data-bright={played || grade === "best" || undefined}>
      <b>
        {grade !== "good" && <GradeMark grade={grade} />}
        {tenths(points)}
      </b>
      {chance !== null && <span>{percent(chance)} win</span>}
      <span class="value-word">{played ? "You played" : GRADE_WORDS[grade]}</span>
    </p>
  );
}

export function OwnHand({ position, seat, judgement, raised, onPick }: Props) {
  const hand = arranged(position.hands[seat] ?? []);
  const passing = position.trick === null;
  const points = position.points[seat];
  // The widest that a card may be. Under 84 pixels it has the simpler face.
  const width = hand.length > 9 || innerWidth < 760 ? 83 : 88;
  return (
    <section class="own" aria-label="Your hand">
      <p class="own-caption" hidden={passing}>
        <span>{judgement && "Points to expect from here, for each card"}</span>
        <span>
          <b>You {points ? `+${points}` : 0}</b> so far
        </span>
      </p>
      <ul
        style={{
          "--widest": `${width}px`,
          "--phone-length": Math.ceil(hand.length / Math.ceil(hand.length / PHONE_ROW)),
          "--length": rowLength(hand.length),
        }}
      >
        {[...hand.entries()].map(([place, card]) => {
          const legal = passing || position.legal.includes(card);
          const value = !passing && judgement?.values.find(({ cards }) => cards[0] === card);
          const up = raised.includes(place);
          const face = <CardFace card={card} width={width} decorative={!!onPick} />;
          return (
            <li key={place} data-dimmed={!legal || undefined} data-raised={up || undefined}>
              {onPick ? (
                <button
                  type="button"
                  class="own-card"
                  aria-label={cardName(card)}
                  aria-disabled={!legal}
                  aria-pressed={passing ? up : undefined}
                  onClick={() => legal && onPick(place)}
                >
                  {face}
                </button>
              ) : (
                <span class="own-card">{face}</span>
              )}
              {value && <Chip value={value} played={up} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** The best few passes, and yours. */
export function Passes({ judgement: { values, played } }: { judgement: Judgement }) {
  const isYours = ({ cards }: ChoiceValue) => cards.join() === played.join();
  return (
    <table class="passes">
      <caption>Points to expect after each pass</caption>
      <tbody>
        {values
          .filter((value, index) => index < PASSES_SHOWN || isYours(value))
          .map((value) => (
            <tr key={value.cards.join()} data-yours={isYours(value) || undefined}>
              <th scope="row">
                <CardsText cards={value.cards} />
              </th>
              <td>{isYours(value) ? "Yours" : GRADE_WORDS[value.grade]}</td>
              <td>
                <b>{tenths(value.points)}</b>
                {value.win_chance !== null && <small> {percent(value.win_chance)} win</small>}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
