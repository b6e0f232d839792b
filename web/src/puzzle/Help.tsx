import { Eye, EyeOff, Lightbulb, Printer, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { PuzzleEntry, PuzzleSolution } from "../net/wire";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import type { Loaded } from "../ui/useLoaded";
import { Confirm } from "./Confirm";
import { changeProgress, FRESH, progressOf } from "./progress";
import { SheetsDialog } from "./SheetsDialog";

interface Props {
  puzzle: PuzzleEntry;
  solution: Loaded<PuzzleSolution | undefined>;
}

/** The hints taken so far, and the ways to give up, print or begin again. */
export function Help({ puzzle, solution }: Props) {
  const [open, setOpen] = useState<"reveal" | "reset" | "sheets">();
  const close = () => setOpen(undefined);
  const { hints, revealed, answer } = progressOf(puzzle.id);
  const all = solution.value?.hints;
  const shown = (revealed ? all : all?.slice(0, hints)) ?? [];
  const spent = shown.length === all?.length;
  const show = (revealed: boolean) => changeProgress(puzzle.id, { revealed });

  return (
    <>
      <div class="puzzle-actions">
        <Button
          variant="quiet"
          onClick={() => (revealed || answer ? show(!revealed) : setOpen("reveal"))}
        >
          {revealed ? <EyeOff size={18} /> : <Eye size={18} />}
          {revealed ? "Hide solution" : "Show solution"}
        </Button>
        <Button variant="quiet" onClick={() => setOpen("sheets")}>
          <Printer size={18} /> Sheets
        </Button>
        <Button variant="quiet" onClick={() => setOpen("reset")}>
          <RotateCcw size={18} /> Start again
        </Button>
      </div>
      <section class="panel puzzle-stack puzzle-hints">
        <header>
          <h2>Hints</h2>
          {all && <span class="muted">{`${shown.length} of ${all.length}`}</span>}
        </header>
        <ol aria-live="polite">
          {shown.map((hint) => (
            <li key={hint}>{hint}</li>
          ))}
        </ol>
        <Problem message={solution.problem} onRetry={solution.reload} />
        <Button
          aria-disabled={spent}
          onClick={() => spent || changeProgress(puzzle.id, { hints: shown.length + 1 })}
        >
          <Lightbulb size={18} />
          {spent ? "No more hints" : hints ? "Another hint" : "Take a hint"}
        </Button>
      </section>
      {open === "reveal" && (
        <Confirm
          title="Show the solution?"
          words="It gives the answer away. Your own notes are kept, and come back when you hide it."
          verb="Show it"
          onYes={() => show(true)}
          onClose={close}
        />
      )}
      {open === "reset" && (
        <Confirm
          title="Start again?"
          words="This rubs out your marks, totals, hints and answer for this puzzle."
          verb="Rub them out"
          onYes={() => changeProgress(puzzle.id, FRESH)}
          onClose={close}
        />
      )}
      {open === "sheets" && <SheetsDialog puzzle={puzzle} onClose={close} />}
    </>
  );
}
