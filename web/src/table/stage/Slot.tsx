/** A seat's place in the trick: empty, face down or face up, with its badge and tags. */

import { Ban, Crown, Flag, Lock, type LucideIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { CardBack, CardFace } from "../../cards/Card";
import { place } from "../geometry/rect";
import { plural } from "../words";
import type { SlotLook } from "./slotLook";

const ICONS = { locked: Lock, cancelled: Ban, winning: Crown };

export function Tag({ kind, icon: Icon, text }: { kind: string; icon: LucideIcon; text: string }) {
  return (
    <span class={`tag tag-${kind}`}>
      <Icon size={12} strokeWidth={2.5} /> {text}
    </span>
  );
}

function Played({ look }: { look: SlotLook }) {
  const { card, together, reminder, rect } = look;
  const [arrival] = useState(look.arrival);
  return (
    <div
      class="played"
      style={{ ...(look.departure ?? arrival), ...look.clash }}
      data-turned={(together && card) || undefined}
    >
      {together && <CardBack class="played-back" />}
      {card && <CardFace class="played-face" card={card} width={rect.w} covered={look.covered} />}
      {reminder && <CardFace class="played-reminder" card={reminder} width={rect.w * 0.56} />}
    </div>
  );
}

function Labels({ look: { flag, order, stake, standing } }: { look: SlotLook }) {
  return (
    <>
      {(order || flag === "badge") && (
        <span class={flag === "badge" ? "badge badge-leader" : "badge"}>
          {flag === "badge" && <Flag size={11} role="img" aria-label="Leader" />}
          {order}
        </span>
      )}
      {stake > 0 && (
        <span
          class="badge badge-stake"
          role="img"
          aria-label={`${plural(stake, "point")} at stake`}
        >
          +{stake}
        </span>
      )}
      <span class="slot-tags">
        {standing && <Tag {...standing} icon={ICONS[standing.kind]} />}
        {flag === "tag" && <Tag kind="leader" icon={Flag} text="Leader" />}
      </span>
    </>
  );
}

export function Slot({ look }: { look: SlotLook }) {
  const leaving = look.departure !== null;
  return (
    <div
      class="slot"
      style={place(look.rect)}
      data-timing={look.timing}
      data-yours={look.yours || undefined}
      data-locked={look.locked || undefined}
      data-cancelled={look.cancelled || undefined}
      data-leaving={leaving || undefined}
    >
      {look.winning && !leaving && <span class="slot-ring" />}
      {look.empty === null ? (
        <Played key={look.trick} look={look} />
      ) : (
        <span class="slot-empty">{look.empty}</span>
      )}
      {!leaving && <Labels look={look} />}
    </div>
  );
}
