import { Check, Lightbulb, Plus } from "lucide-preact";
import { useRef } from "preact/hooks";
import { CardFace } from "../../cards/Card";
import { cardName, suitOf } from "../../cards/names";
import type { Step } from "../frames";
import { fan } from "../geometry/fan";
import type { Layout } from "../geometry/layout";
import { journey, middle, type Point, px } from "../geometry/rect";
import { isLaunching, isRising, launch, raise, sink } from "./launch";
import type { Choice, Held } from "./useChoice";
import { useGesture } from "./useGesture";
import { useHandKeys } from "./useHandKeys";
import "./hand.css";

interface Props {
  layout: Layout;
  choice: Choice;
  /** Where newly passed cards come from. */
  giver?: Point;
  step: Step;
}

function label({ card, received, highlighted, lifted }: Held, passing: boolean): string {
  const notes = [
    received && "passed to you",
    highlighted && "suggested",
    lifted && !passing && "choose again to play",
  ];
  return [cardName(card), ...notes.filter(Boolean)].join(", ");
}

function Mark({ held, passing }: { held: Held; passing: boolean }) {
  const Icon =
    (held.lifted && passing && Check) || (held.highlighted && Lightbulb) || (held.received && Plus);
  return Icon ? (
    <span class="held-mark">
      <Icon size={13} strokeWidth={3} />
    </span>
  ) : null;
}

/** Your cards. Each button is just the strip of its card that shows, so no two overlap. */
export function Hand({ layout, choice, giver, step }: Props) {
  const { hand, snapshot } = choice;
  const passing = snapshot.phase === "passing";
  const canChoose = hand.some(({ whyNot }) => whyNot === null);
  const spots = fan(
    layout.hand,
    hand.map(({ card }) => suitOf(card)),
  );
  const gesture = useGesture(layout.scale, !passing);
  const element = useRef<HTMLElement>(null);
  useHandKeys(element, canChoose);

  function press(held: Held, card: HTMLElement, home: Point, tapped: boolean): void {
    if (isLaunching()) return;
    // A quick second tap confirms a card that has only begun to rise.
    const firstTap = tapped && !isRising(card);
    const choose = (from: Point) => choice.choose(held, from, firstTap);
    const slot = layout.places[0]?.card;
    if (!slot || snapshot.pace === "instant" || held.whyNot !== null) choose(home);
    else if (choice.wouldPlay(held, firstTap)) launch(card, home, middle(slot), choose);
    else if (tapped) (held.lifted ? sink : raise)(card, () => choose(home));
    else choose(home);
  }

  return (
    <section class="hand" aria-label="Your hand" ref={element}>
      {hand.map((held, index) => {
        const spot = spots[index];
        if (!spot) return null;
        const { card, shown } = spot;
        const home = middle(card);
        const choosable = held.whyNot === null;
        const arriving = step === "deal" || (step === "pass" && held.received);
        const handlers = gesture({
          draggable: choosable,
          onPress: (tapped, card) => press(held, card, home, tapped),
          onDrop({ x, y }) {
            const at = { x: home.x + x, y: home.y + y };
            const onTable = at.y < layout.hand.y || at.x < layout.hand.x;
            if (onTable) choice.choose(held, at, false);
            return onTable;
          },
        });
        return (
          <button
            key={`${snapshot.round} ${held.key}`}
            type="button"
            class="held"
            aria-label={label(held, passing)}
            aria-disabled={!choosable}
            aria-pressed={passing ? held.lifted : undefined}
            tabIndex={choosable || (!canChoose && index === 0) ? 0 : -1}
            data-overlaps={spot.overlaps || undefined}
            data-card={held.card}
            data-dimmed={held.dimmed || undefined}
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
            <span
              class={arriving ? "held-face arriving" : "held-face"}
              style={
                arriving
                  ? {
                      "--order": index / hand.length,
                      ...journey(home, (held.received && giver) || middle(layout.oval)),
                    }
                  : undefined
              }
            >
              <CardFace card={held.card} width={card.w} covered={spot.covered} decorative />
              <Mark held={held} passing={passing} />
            </span>
          </button>
        );
      })}
    </section>
  );
}
