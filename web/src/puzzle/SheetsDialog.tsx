import { Download } from "lucide-preact";
import { useCallback } from "preact/hooks";
import type { PuzzleEntry } from "../net/wire";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { getSheets } from "./api";

const LABELS = {
  "puzzle.html": "Puzzle sheet",
  "solution.html": "Solution sheet",
  "grid.csv": "Grid as CSV",
};

function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function SheetsDialog({ puzzle, onClose }: { puzzle: PuzzleEntry; onClose: () => void }) {
  const sheets = useLoaded(useCallback(() => getSheets(puzzle.text, puzzle.title), [puzzle]));
  return (
    <Dialog title="Sheets" onClose={onClose}>
      <div class="puzzle-stack">
        <p class="muted">Open a sheet in any browser, and print it on A4 or Letter.</p>
        <Problem message={sheets.problem} onRetry={sheets.reload} />
        {Object.entries(LABELS).map(([name, label]) => (
          <Button
            key={name}
            disabled={!sheets.value}
            onClick={() => save(`${puzzle.id}-${name}`, sheets.value?.[name] ?? "")}
          >
            <Download size={18} /> {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
