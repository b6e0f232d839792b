import { Check, ChevronRight, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { PuzzleEntry } from "../net/wire";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { getShelf } from "./api";
import { Confirm } from "./Confirm";
import { OwnGridForm } from "./OwnGridForm";
import { forgetGrid, ownGrids, statusOf } from "./progress";
import "./puzzle.css";
import "./shelf.css";

function Listing({ puzzle, onRemove }: { puzzle: PuzzleEntry; onRemove?: () => void }) {
  const status = statusOf(puzzle.id);
  return (
    <li>
      <a href={`/puzzle/${puzzle.id}`}>
        <b>{puzzle.title}</b>
        <span class="puzzle-status">
          {status === "Solved" && <Check size={16} strokeWidth={2.5} />}
          {status}
        </span>
        <span class="muted">
          {puzzle.difficulty && <span class="puzzle-level">{puzzle.difficulty}</span>} {puzzle.note}
        </span>
        {!onRemove && <ChevronRight size={20} />}
      </a>
      {onRemove && (
        <Button variant="quiet" aria-label={`Remove ${puzzle.title}`} onClick={onRemove}>
          <Trash2 size={18} />
        </Button>
      )}
    </li>
  );
}

export function ShelfScreen() {
  const shelf = useLoaded(getShelf);
  const [doomed, setDoomed] = useState<PuzzleEntry>();
  return (
    <Page title="Puzzles">
      <p class="muted puzzle-intro">
        Cleaving Hearts began as a puzzle: a grid of cards, with no rules and no scores. Work out
        what is going on, and find the hidden word.
      </p>
      <Problem message={shelf.problem} onRetry={shelf.reload} />
      <ul class="puzzle-shelf">
        {shelf.value?.puzzles.map((puzzle) => (
          <Listing key={puzzle.id} puzzle={puzzle} />
        ))}
        {ownGrids().map((puzzle) => (
          <Listing key={puzzle.id} puzzle={puzzle} onRemove={() => setDoomed(puzzle)} />
        ))}
      </ul>
      {(shelf.value || shelf.problem) && <OwnGridForm />}
      {doomed && (
        <Confirm
          title={`Remove ${doomed.title}?`}
          words="The grid and your notes on it will be gone from this browser."
          verb="Remove"
          onYes={() => forgetGrid(doomed.id)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Page>
  );
}
