import { Ban, Crown, Flag } from "lucide-preact";
import { CardFace } from "../../cards/Card";
import { Tag } from "../stage/Slot";
import "../stage/slot.css";
import "./trick-cards.css";

export interface Play {
  name: string;
  card: string;
  led?: boolean;
  won?: boolean;
  cancelled?: boolean;
}

/** A finished trick, laid out in a row. */
export function TrickCards({ plays }: { plays: Play[] }) {
  return (
    <ol class="trick-cards" aria-label="Cards in the order played">
      {[...plays.entries()].map(([order, { name, card, led, won, cancelled }]) => (
        <li key={order} data-winning={won || undefined}>
          <bdi>{name}</bdi>
          <CardFace card={card} width={60} covered={led && (won || cancelled)} />
          <span class="slot-tags">
            {won && <Tag kind="winning" icon={Crown} text="Won" />}
            {cancelled && <Tag kind="cancelled" icon={Ban} text="Paired" />}
            {led && <Tag kind="leader" icon={Flag} text="Led" />}
          </span>
        </li>
      ))}
    </ol>
  );
}
