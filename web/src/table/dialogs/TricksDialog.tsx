import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Snapshot } from "../../net/wire";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ledSuits, nameOf, outcome } from "../words";
import { TrickCards } from "./TrickCards";

/** The last finished trick, and from there the round's earlier ones. */
export function TricksDialog({ snapshot, onClose }: { snapshot: Snapshot; onClose: () => void }) {
  const last = snapshot.tricks.length - 1;
  const [wanted, setWanted] = useState(last);
  const number = Math.min(wanted, last);
  const trick = snapshot.tricks[number];
  if (!trick) return null;
  const turn = (by: number) => setWanted(Math.max(0, Math.min(number + by, last)));
  return (
    <Dialog
      title={`Trick ${number + 1} of ${snapshot.tricks_in_round}`}
      onClose={onClose}
      wide={snapshot.seats.length > 5}
      actions={
        <>
          <Button aria-disabled={number === 0} onClick={() => turn(-1)}>
            <ChevronLeft size={18} /> Earlier
          </Button>
          <Button aria-disabled={number === last} onClick={() => turn(1)}>
            Later <ChevronRight size={18} />
          </Button>
        </>
      }
    >
      <div aria-live="polite" aria-atomic="true">
        <p>
          {ledSuits(trick)}. <b>{outcome(snapshot, trick, number)}</b>
        </p>
        <TrickCards
          plays={trick.waves.flat().map((seat) => ({
            name: nameOf(snapshot, seat),
            card: trick.cards[seat] ?? "",
            led: trick.leaders.includes(seat),
            won: trick.winners.includes(seat),
            cancelled: trick.cancelled.includes(seat),
          }))}
        />
      </div>
    </Dialog>
  );
}
