/** The coach at the table: Hint and Undo, and the way from a summary to its review. */

import { ChartLine, Lightbulb, Undo2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { cardName } from "../cards/names";
import type { TableConnection } from "../net/connection";
import type { Snapshot } from "../net/wire";
import type { Extras } from "../table/extensions";
import { type Frame, isOver, isYourMove } from "../table/frames";
import { listed } from "../table/words";
import { LinkButton } from "../ui/Button";
import { getHint, reviewPage, undoChoice } from "./api";
import { Reason } from "./CardText";

const REFUSAL_MS = 3500;

interface Note {
  position: string;
  text: string;
  cards?: string[];
  refusal?: boolean;
}

function SummaryLinks({ snapshot }: { snapshot: Snapshot }) {
  const { table, round, tag, company, phase } = snapshot;
  const [kind, detail] = tag.split(":");
  // Friends who are playing on would find the seat empty.
  const target = company && phase !== "game_over" ? "_blank" : undefined;
  return (
    <>
      {kind === "retry" && <LinkButton href={`/review/${detail}`}>Back to the original</LinkButton>}
      <LinkButton href={reviewPage(table, round)} target={target}>
        <ChartLine size={18} /> Review
      </LinkButton>
      {(kind === "daily" || kind === "deal") && (
        <LinkButton variant="primary" href={`/deal/${table}`}>
          Compare your score
        </LinkButton>
      )}
    </>
  );
}

export function useCoach(table: TableConnection, { snapshot }: Frame): Extras {
  const { route } = useLocation();
  const [note, setNote] = useState<Note | null>(null);
  const latest = table.snapshot.value ?? snapshot;
  const { position, you, results } = latest;

  useEffect(() => {
    const timer = note?.refusal ? setTimeout(() => setNote(null), REFUSAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [note]);

  if (you === null) return {};
  const lastRound = reviewPage(table.table, results.length - 1);
  const reviewing: Extras = {
    summaryActions: <SummaryLinks snapshot={snapshot} />,
    menu: [
      {
        label: "Review the last round",
        icon: ChartLine,
        disabled: !results.length,
        onClick: () => (latest.company ? open(lastRound) : route(lastRound)),
      },
    ],
  };
  if (latest.company || latest.tag.startsWith("lesson")) return reviewing;

  const refused = (error: Error) => ({ position, text: error.message, refusal: true });

  async function hint(): Promise<void> {
    const waiting = { position, text: "The coach is thinking…" };
    setNote(waiting);
    const answer = await getHint(table.table, position).then(
      ({ cards, reason }) => ({ position, cards, text: reason }),
      refused,
    );
    setNote((current) => (current === waiting ? answer : current));
  }

  function undo(): void {
    setNote(null);
    undoChoice(table.table).catch((error) => setNote(refused(error)));
  }

  const current = note?.position === snapshot.position && note.position === position;
  const shown = current && (note.refusal || isYourMove(latest)) ? note : null;
  const moved = latest.passed[0] ?? latest.chosen ?? latest.trick?.cards[you] ?? latest.tricks[0];
  return {
    ...reviewing,
    tools: [
      {
        label: "Hint",
        icon: Lightbulb,
        key: "h",
        onClick: hint,
        disabled: !isYourMove(latest) || (shown !== null && !shown.refusal),
      },
      { label: "Undo", icon: Undo2, key: "u", onClick: undo, disabled: !moved || isOver(latest) },
    ],
    highlight: shown?.cards,
    notice: shown && (
      <p role="status" class="coach-note">
        {shown.cards && (
          <span class="visually-hidden">
            {shown.cards.length > 1 ? "Pass" : "Play"} {listed(shown.cards.map(cardName))}.{" "}
          </span>
        )}
        <Reason text={shown.text} />
      </p>
    ),
    seatMark: (seat) =>
      seat === you &&
      latest.assisted && <Lightbulb size={14} role="img" aria-label="Assisted game" />,
  };
}
