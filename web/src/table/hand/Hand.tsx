import { useRef } from "preact/hooks";
import { suitOf } from "../../cards/names";
import { fan } from "../geometry/fan";
import { journey, middle, type Point } from "../geometry/rect";
import { useInTurn } from "../stage/InTurn";
import type { Scene } from "../stage/scene";
import { HeldCard } from "./HeldCard";
import { isLaunching, isRising, launch, raise, sink } from "./launch";
import type { Choice, Held } from "./useChoice";
import { useGesture } from "./useGesture";
import { useHandKeys } from "./useHandKeys";
import "./hand.css";

interface Props {
  scene: Scene;
  choice: Choice;
  /** Where newly passed cards come from. */
  giver?: Point;
}

/** Your cards. */
export function Hand({ scene, choice, giver }: Props) {
  const { layout, step } = scene;
  const { hand, snapshot } = choice;
  const passing = snapshot.phase === "passing";
  const canChoose = hand.some(({ whyNot }) => whyNot === null);
  const spots = fan(
    layout.hand,
    hand.map(({ card }) => suitOf(card)),
  );
  const receiving = useInTurn(scene, "middle", step === "pass");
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

  function drop(held: Held, at: Point): boolean {
    const onTable = at.y < layout.hand.y || at.x < layout.hand.x;
    if (onTable) choice.choose(held, at, false);
    return onTable;
  }

  return (
    <section class="hand" aria-label="Your hand" ref={element}>
      {hand.map((held, index) => {
        const spot = spots[index];
        if (!spot || (held.received && step === "pass" && !receiving)) return null;
        const home = middle(spot.card);
        const choosable = held.whyNot === null;
        const arriving = step === "deal" || (receiving && held.received);
        const handlers = gesture({
          onPress: (tapped, card) => press(held, card, home, tapped),
          onDrop: choosable
            ? ({ x, y }) => drop(held, { x: home.x + x, y: home.y + y })
            : undefined,
        });
        const source = (held.received && giver) || middle(layout.oval);
        return (
          <HeldCard
            key={`${snapshot.round} ${held.key}`}
            scene={scene}
            held={held}
            spot={spot}
            arrival={
              arriving ? { "--order": index / hand.length, ...journey(home, source) } : undefined
            }
            tabbable={choosable || (!canChoose && index === 0)}
            handlers={handlers}
          />
        );
      })}
    </section>
  );
}
