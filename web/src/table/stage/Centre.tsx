/** The middle of the table: the suits led and the jackpot. */

import { CardFace, Pip } from "../../cards/Card";
import { handOrder, suitNoun } from "../../cards/names";
import type { TrickState } from "../../net/wire";
import { clamp, journey, middle, place, px } from "../geometry/rect";
import { ledSuits, listed, plural } from "../words";
import { placeOf, type Scene } from "./scene";
import "./centre.css";

/** A jackpot under the led suits needs this height to explain itself. */
const TALL = 150;

function Led({ trick, cancelling }: { trick: TrickState; cancelling: boolean }) {
  const suits = trick.led_suits;
  const one = `Highest ${cancelling ? "unpaired" : suitNoun(suits[0] ?? "")} wins`;
  const several = `Highest of ${suits.length === 2 ? "either" : "any"} wins`;
  return (
    <div class="led" data-many={suits.length > 2 || undefined}>
      <p>
        <span class="led-discs" role="img" aria-label={listed(suits.map(suitNoun))}>
          {suits.map((suit) => (
            <span key={suit}>
              <Pip suit={suit} />
            </span>
          ))}
        </span>
        <b>{suits.length === 1 ? ledSuits(trick) : `${suits.length === 2 ? "both" : "all"} led`}</b>
      </p>
      <p class="centre-detail">{suits.length === 1 ? one : several}</p>
    </div>
  );
}

function Jackpot({ scene, across, cramped }: { scene: Scene; across: boolean; cramped: boolean }) {
  const { snapshot, layout, step } = scene;
  const { jackpot, jackpot_points: points, trick } = snapshot;
  const { w, h } = layout.centre;
  const width = across
    ? clamp(26, (h - 22) / 1.4, 46)
    : clamp(20, (h - (cramped ? 50 : 120)) / 1.4, cramped ? 28 : 44);
  const room = Math.min(120, across ? w * 0.23 : w - (cramped ? 78 : 20));
  const most = Math.floor((room - width) / (width * 0.4)) + 1;
  // Spades sort before hearts, so a queen is never among the cards left out.
  const cards = jackpot.toSorted(handOrder(["2D"])).slice(0, most);
  const pitch = Math.min(width + 3, (room - width) / Math.max(cards.length - 1, 1));
  const staying = step === "collect" ? [...(trick?.jackpot ?? [])] : [...jackpot];
  return (
    <div class="jackpot">
      <span
        class="jackpot-cards"
        style={{ width: px(width + (cards.length - 1) * pitch), height: px(width * 1.4) }}
      >
        {cards.map((card, index) => {
          const stays = staying.includes(card) && staying.splice(staying.indexOf(card), 1);
          const taker = stays ? undefined : trick?.takers[index % trick.takers.length];
          const flight =
            taker !== undefined &&
            journey(middle(layout.centre), middle(placeOf(scene, taker).plate));
          const key = `${card}${index - cards.indexOf(card)}`;
          return (
            <span
              key={key}
              class={flight ? "jackpot-won" : undefined}
              style={{ left: px(index * pitch), ...flight }}
            >
              <CardFace
                card={card}
                width={width}
                covered={pitch < width && index < cards.length - 1}
              />
            </span>
          );
        })}
      </span>
      <p>
        <b class="jackpot-total">
          <span>Jackpot</span> <span>{plural(points, "point")}</span>
        </b>
        <span class="centre-detail">
          {snapshot.rules.game === "cleaving" ? "A lone winner takes it" : "Next winner takes it"}
        </span>
      </p>
    </div>
  );
}

export function Centre({ scene }: { scene: Scene }) {
  const { trick, jackpot, rules } = scene.snapshot;
  const { centre, gathered } = scene.layout;
  if (!trick || gathered || centre.h < 52 || (!trick.led_suits.length && !jackpot.length))
    return null;
  const across = centre.w >= 260 && centre.h < TALL;
  const narrow = centre.w < (across ? 380 : 190);
  const cramped =
    jackpot.length > 0 &&
    (across ? centre.w < 450 + 28 * trick.led_suits.length || centre.h < 60 : centre.h < TALL);
  return (
    <div
      class="centre"
      style={place(centre)}
      data-leaving={scene.step === "collect" || undefined}
      data-across={across || undefined}
      data-cramped={cramped || undefined}
      data-narrow={narrow || undefined}
      data-terse={cramped || centre.w < 130 || undefined}
    >
      <div class="centre-panel" data-filled={jackpot.length > 0 || undefined}>
        {trick.led_suits.length > 0 && (
          <Led trick={trick} cancelling={rules.game === "cancellation"} />
        )}
        {jackpot.length > 0 && <Jackpot scene={scene} across={across} cramped={cramped} />}
      </div>
    </div>
  );
}
