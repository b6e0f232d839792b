/** A seat's place in the trick: empty, face down or face up, with its badge and tags. */

import { Ban, Crown, Flag, Lock, type LucideIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { CardBack, CardFace, FULL_FACE_WIDTH } from "../../cards/Card";
import type { TrickState } from "../../net/wire";
import { journey, middle, type Point, place, px } from "../geometry/rect";
import { ordinal, plural } from "../words";
import { placeOf, type Scene, timingOf, waveOf } from "./scene";

/** On a narrower card two tags would hide the suit, so the leader's flag joins the badge. */
const TWO_TAGS_WIDTH = 58;

interface Props {
  scene: Scene;
  trick: TrickState;
  seat: number;
  /** Where your own card left your hand. */
  playedFrom?: Point;
}

export function Tag({ kind, icon: Icon, text }: { kind: string; icon: LucideIcon; text: string }) {
  return (
    <span class={`tag tag-${kind}`}>
      <Icon size={12} strokeWidth={2.5} /> {text}
    </span>
  );
}

function standing(trick: TrickState, seat: number, locked: boolean) {
  if (locked) return <Tag kind="locked" icon={Lock} text="Locked in" />;
  if (trick.cancelled.includes(seat)) return <Tag kind="cancelled" icon={Ban} text="Cancelled" />;
  if (!trick.winners.includes(seat)) return null;
  const tied = trick.winners.length > 1;
  const final = trick.points_each ? `Takes ${trick.points_each}` : tied ? "Tied" : "Wins";
  const text = trick.wave === null ? final : tied ? "Tied to win" : "Winning";
  return <Tag kind="winning" icon={Crown} text={text} />;
}

function emptyWords({ scene: { snapshot }, trick, seat }: Props): string {
  const wave = waveOf(snapshot, seat);
  if (wave === trick.wave) return seat === snapshot.you ? "Your card" : "…";
  if (wave === (trick.wave ?? 0) + 1) return "Next";
  return wave === trick.waves.length - 1 ? "Last" : "";
}

/** Where a finished trick's card goes: to the jackpot, or in turn to each of those who take it. */
function destination({ scene, trick, seat }: Props): Point {
  const { takers, jackpot, cards } = trick;
  const card = cards[seat];
  const twinsBefore = cards.slice(0, seat).filter((other) => other === card).length;
  const leftOver = twinsBefore < jackpot.filter((other) => other === card).length;
  const taker = takers.includes(seat) ? seat : takers[seat % takers.length];
  return middle(
    leftOver || taker === undefined ? scene.layout.centre : placeOf(scene, taker).plate,
  );
}

/** How far it is to the card that cancels this one. */
function towardsTwin({ scene, trick, seat }: Props) {
  const twin = trick.cancelled.find(
    (other) => other !== seat && trick.cards[other] === trick.cards[seat],
  );
  if (twin === undefined) return undefined;
  const [here, there] = [middle(placeOf(scene, seat).card), middle(placeOf(scene, twin).card)];
  return { "--twin-x": px(there.x - here.x), "--twin-y": px(there.y - here.y) };
}

function Played(props: Props & { card: string | null; together: boolean; covered: boolean }) {
  const { scene, seat, card, together, covered, playedFrom } = props;
  const { card: rect, plate, fan } = placeOf(scene, seat);
  const yours = seat === scene.snapshot.you;
  const [from] = useState(playedFrom ?? middle(yours ? scene.layout.hand : (fan ?? plate)));
  const there = scene.step === "collect" ? destination(props) : from;
  const reminder = yours && scene.snapshot.chosen;
  return (
    <div
      class="played"
      style={{ ...journey(middle(rect), there), ...towardsTwin(props) }}
      data-turned={(together && card) || undefined}
    >
      {together && <CardBack class="played-back" />}
      {card && <CardFace class="played-face" card={card} width={rect.w} covered={covered} />}
      {!card && reminder && (
        <CardFace class="played-reminder" card={reminder} width={rect.w * 0.56} />
      )}
    </div>
  );
}

export function Slot(props: Props) {
  const { scene, trick, seat } = props;
  const { snapshot } = scene;
  const rect = placeOf(scene, seat).card;
  const wave = waveOf(snapshot, seat);
  const together = (trick.waves[wave]?.length ?? 0) > 1;
  // Alone in its wave, your card has nobody to hide from.
  const card = trick.cards[seat] ?? (seat === snapshot.you && !together ? snapshot.chosen : null);
  const locked = !card && snapshot.seats[seat]?.status === "locked";
  const tag = standing(trick, seat, locked);
  const winning = trick.winners.includes(seat);
  const leads = trick.leaders.includes(seat);
  const flagInBadge = leads && tag !== null && rect.w < TWO_TAGS_WIDTH;
  const numbered = snapshot.rules.game === "cleaving";
  // Where one player takes the whole trick, its points sit on the card that is taking them.
  const stake = !numbered && !flagInBadge && trick.wave !== null && winning;
  return (
    <div
      class="slot"
      style={place(rect)}
      data-timing={timingOf(snapshot, wave)}
      data-yours={seat === snapshot.you || undefined}
      data-locked={locked || undefined}
      data-cancelled={trick.cancelled.includes(seat) || undefined}
    >
      {(winning || locked) && <span class="slot-ring" />}
      {card || locked ? (
        <Played
          {...props}
          card={card}
          together={together}
          covered={leads && tag !== null && !flagInBadge && rect.w < FULL_FACE_WIDTH}
        />
      ) : (
        <span class="slot-empty">{emptyWords(props)}</span>
      )}
      {(numbered || flagInBadge) && (
        <span class={flagInBadge ? "badge badge-leader" : "badge"}>
          {flagInBadge && <Flag size={11} role="img" aria-label="Leader" />}
          {numbered && ordinal(wave)}
        </span>
      )}
      {stake && trick.points > 0 && (
        <span
          class="badge badge-stake"
          role="img"
          aria-label={`${plural(trick.points, "point")} at stake`}
        >
          +{trick.points}
        </span>
      )}
      <span class="slot-tags">
        {tag}
        {leads && !flagInBadge && <Tag kind="leader" icon={Flag} text="Leader" />}
      </span>
    </div>
  );
}
