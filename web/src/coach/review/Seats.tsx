/** The other seats' hands, and the trick so far. */

import { Ban, Crown, Flag } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { CardBack, CardFace } from "../../cards/Card";
import { handOrder } from "../../cards/names";
import type { Position, Scene, TrickState } from "../../net/wire";
import { Tag } from "../../table/stage/Slot";
import "../../table/stage/slot.css";
import "./seats.css";

/** Where each seat is drawn, clockwise from yours, by the number of seats. */
const PLACES: Record<number, string> = {
  3: "s w e",
  4: "s w n e",
  5: "s w nw ne e",
  6: "s sw nw n ne se",
  7: "s sw w nw ne e se",
  8: "s sw w nw n ne e se",
};
const LONGEST_ROW = 14;
/** The style sheet shrinks cards from this width to fit. */
const CARD_WIDTH = 72;

export const arranged = (hand: string[]) => hand.toSorted(handOrder(hand));

/** How many of a hand's cards go in each row. */
export const rowLength = (count: number) => (count > LONGEST_ROW ? Math.ceil(count / 2) : count);

function Fan({ cards, hidden }: { cards: string[]; hidden: number }) {
  const count = cards.length || hidden;
  const length = rowLength(count);
  return (
    <div class="open-hand" style={{ "--length": length }} data-tall={length < count || undefined}>
      {[...(cards.length ? arranged(cards) : Array<null>(count).fill(null)).entries()].map(
        ([index, card]) => (
          <span key={index}>
            {card ? (
              <CardFace
                card={card}
                width={CARD_WIDTH}
                covered={(index + 1) % length > 0 && index + 1 < count}
              />
            ) : (
              <CardBack />
            )}
          </span>
        ),
      )}
    </div>
  );
}

function Laid({ trick, seat, you }: { trick: TrickState; seat: number; you: number }) {
  const card = trick.cards[seat];
  const wave = trick.waves.findIndex((seats) => seats.includes(seat)) - (trick.wave ?? 0);
  const winning = trick.winners.includes(seat);
  return (
    <div class="laid" data-winning={winning || undefined} data-now={wave === 0 || undefined}>
      {card ? (
        <CardFace card={card} width={CARD_WIDTH} />
      ) : (
        <span class="laid-empty">{seat === you ? "Your card" : ["With you", "Next"][wave]}</span>
      )}
      <span class="slot-tags">
        {winning && <Tag kind="winning" icon={Crown} text="Winning" />}
        {trick.cancelled.includes(seat) && <Tag kind="cancelled" icon={Ban} text="Cancelled" />}
        {trick.leaders.includes(seat) && <Tag kind="leader" icon={Flag} text="Leader" />}
      </span>
    </div>
  );
}

interface Props {
  scene: Scene;
  position: Position;
  /** Shown in the middle during the pass. */
  children?: ComponentChildren;
}

export function Seats({ scene, position, children }: Props) {
  const { names, seat: you } = scene;
  const { hands, on_table: trick, points, jackpot_points: jackpot } = position;
  const places = PLACES[names.length]?.split(" ") ?? [];
  return (
    <div class="open-seats" data-many={names.length > 4 || undefined}>
      {places.map((place, chair) => {
        const seat = (you + chair) % names.length;
        const held = (hands[you]?.length ?? 0) - (trick?.cards[seat] ? 1 : 0);
        return (
          <div key={place} class="open-seat" data-place={place}>
            {seat !== you && (
              <section aria-label={`${names[seat]}, seat ${seat + 1}`}>
                <p>
                  <bdi>{names[seat]}</bdi>{" "}
                  {trick && (
                    <span>
                      <b>{points[seat] ? `+${points[seat]}` : 0}</b> so far
                    </span>
                  )}
                </p>
                <Fan cards={hands[seat] ?? []} hidden={held} />
              </section>
            )}
            {trick && <Laid trick={trick} seat={seat} you={you} />}
          </div>
        );
      })}
      {jackpot > 0 && <p class="open-jackpot">Jackpot {jackpot}</p>}
      {!trick && <div class="open-middle">{children}</div>}
    </div>
  );
}
