import { Lock } from "lucide-preact";
import { CARD_RATIO, CardBack } from "../../cards/Card";
import { around, bottom, clamp, journey, middle, place, px } from "../geometry/rect";
import { PASS_SIZE } from "../hand/useChoice";
import { Tag } from "./Slot";
import { placeOf, type Scene } from "./scene";

/** More than this would be too close together to tell apart. */
const MOST_SHOWN = 13;

/** Another seat's unplayed cards: beside its name if there is room, or else only during the pass. */
export function backsLook(scene: Scene, seat: number) {
  const { snapshot, layout } = scene;
  const { fan, card, footprint, plate } = placeOf(scene, seat);
  const state = snapshot.seats[seat];
  const passing = snapshot.phase === "passing";
  const inFlight = scene.step === "pass" ? PASS_SIZE : 0;
  if (!state || seat === snapshot.you || !(fan || passing || inFlight)) return null;
  const width = fan ? 44 : Math.max(34, card.w * 0.6);
  // Passed cards leave a gap at the end, so that the rest need not be drawn again as they fly.
  const count = Math.min(passing ? snapshot.tricks_in_round : state.cards_left, MOST_SHOWN);
  const held = Math.min(state.cards_left - inFlight, count);
  const step = Math.min(12, ((fan ?? footprint).w - width - 14) / Math.max(count - 1, 1));
  const height = width * CARD_RATIO;
  // As near its name as its place allows, so that it is plain whose cards they are.
  const y = clamp(card.y + height / 2, middle(plate).y, bottom(card) - height / 2);
  const rect = around(
    fan ? middle(fan) : { x: middle(card).x, y },
    width + (count - 1) * step,
    height,
  );
  const flight = scene.step === "deal" ? journey(middle(rect), middle(layout.oval)) : null;
  const ready = passing && state.status === "locked";
  return { round: snapshot.round, rect, width, step, count, held, flight, ready };
}

export function Backs({ look }: { look: NonNullable<ReturnType<typeof backsLook>> }) {
  const { round, rect, width, step, count, held, flight, ready } = look;
  return (
    <div class="backs" style={place(rect)}>
      {Array.from({ length: held }, (_, index) => (
        <CardBack
          key={`${round} ${index}`}
          class={flight ? "unplayed arriving" : "unplayed"}
          width={width}
          style={{ left: px(index * step), ...(flight && { ...flight, "--order": index / count }) }}
        />
      ))}
      {ready && (
        <div class="slot-tags">
          <Tag kind="locked" icon={Lock} text="Ready" />
        </div>
      )}
    </div>
  );
}
