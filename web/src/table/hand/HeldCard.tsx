import { Check, Lightbulb, type LucideIcon, Plus } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { CardFace } from "../../cards/Card";
import { cardName } from "../../cards/names";
import type { HandSpot } from "../geometry/fan";
import { px } from "../geometry/rect";
import { useInTurn } from "../stage/InTurn";
import type { Scene } from "../stage/scene";
import type { Held } from "./useChoice";
import type { Handlers } from "./useGesture";

interface Props {
  scene: Scene;
  held: Held;
  spot: HandSpot;
  /** The style that flies it in, while it is being dealt or passed. */
  arrival?: Record<string, string | number>;
  tabbable: boolean;
  handlers: Handlers;
}

function label({ card, received, highlighted, lifted }: Held, passing: boolean): string {
  const notes = [
    received && "passed to you",
    highlighted && "suggested",
    lifted && !passing && "choose again to play",
  ];
  return [cardName(card), ...notes.filter(Boolean)].join(", ");
}

function markOf({ lifted, highlighted, received }: Held, passing: boolean): LucideIcon | false {
  return (lifted && passing && Check) || (highlighted && Lightbulb) || (received && Plus);
}

/** The button is just the strip of its card that shows, so no two overlap. */
export function HeldCard({ scene, held, spot, arrival, tabbable, handlers }: Props) {
  const passing = scene.snapshot.phase === "passing";
  // Only its place and its shade wait their turn: what a press does is always up to date.
  const { card, shown, covered, tucked, overlaps, dimmed } = useInTurn(scene, "held", {
    ...spot,
    dimmed: held.dimmed,
  });
  const Mark = markOf(held, passing);
  const face = useMemo(
    () => (
      <>
        <CardFace card={held.card} width={card.w} covered={covered} tucked={tucked} decorative />
        {Mark && (
          <span class="held-mark">
            <Mark size={13} strokeWidth={3} />
          </span>
        )}
      </>
    ),
    [held.card, card.w, covered, tucked, Mark],
  );
  return (
    <button
      type="button"
      class="held"
      aria-label={label(held, passing)}
      aria-disabled={held.whyNot !== null}
      aria-pressed={passing ? held.lifted : undefined}
      tabIndex={tabbable ? 0 : -1}
      data-overlaps={overlaps || undefined}
      data-card={held.card}
      data-dimmed={dimmed || undefined}
      data-lifted={held.lifted || undefined}
      data-received={held.received || undefined}
      data-highlighted={held.highlighted || undefined}
      style={{
        width: px(shown.w),
        height: px(shown.h),
        transform: `translate(${px(card.x)}, ${px(card.y)})`,
      }}
      {...handlers}
    >
      <span class={arrival ? "held-face arriving" : "held-face"} style={arrival}>
        {face}
      </span>
    </button>
  );
}
