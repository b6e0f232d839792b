import { ArrowDown } from "lucide-preact";
import { useCallback, useRef, useState } from "preact/hooks";
import type { PuzzleEntry } from "../net/wire";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { AnswerForm } from "./AnswerForm";
import { getShelf, readPuzzle, solvePuzzle } from "./api";
import { Help } from "./Help";
import { type Mark, marksOf, type Tool, tally } from "./marks";
import { changeProgress, ownGrids, progressOf } from "./progress";
import { RoundGrid } from "./RoundGrid";
import "./puzzle.css";

const TOOLS = [
  ["led", "Leaders"],
  ["won", "Winners"],
] as const;

async function load(id: string) {
  const named = (entry: PuzzleEntry) => entry.id === id;
  const puzzle = ownGrids().find(named) ?? (await getShelf()).puzzles.find(named);
  if (!puzzle) throw new Error("There is no such puzzle in this browser.");
  return { puzzle, rounds: (await readPuzzle(puzzle.text)).rounds };
}

export function PuzzleScreen({ id }: { id: string }) {
  const { value, problem, reload } = useLoaded(useCallback(() => load(id), [id]));
  return (
    <Page title={value?.puzzle.title ?? "Puzzle"} wide back={{ href: "/puzzle", label: "Puzzles" }}>
      <Problem message={problem} onRetry={reload} />
      {value && <Desk key={value.puzzle.id} {...value} />}
    </Page>
  );
}

function Desk({ puzzle, rounds }: { puzzle: PuzzleEntry; rounds: string[][][] }) {
  const [tool, setTool] = useState<Tool>("won");
  const side = useRef<HTMLDivElement>(null);
  const progress = progressOf(puzzle.id);
  // The solution stays on the server until the solver asks for help.
  const wanted = progress.hints > 0 || progress.revealed;
  const solution = useLoaded(
    useCallback(async () => (wanted ? solvePuzzle(puzzle.text) : undefined), [wanted, puzzle]),
  );
  const shown = progress.revealed ? solution.value : undefined;
  const marks = shown ? marksOf(shown) : progress.marks;
  const onMark = (key: string, mark: Mark) =>
    changeProgress(puzzle.id, { marks: { ...progressOf(puzzle.id).marks, [key]: mark } });

  return (
    <div class="puzzle-desk">
      <div class="puzzle-stack">
        <p class="muted puzzle-how">
          {shown
            ? "Leaders are boxed, and winners are on blue. Each scorer has its new total."
            : "Choose a card to mark it. A winner gets a box for its new total."}
          {!shown && <span> Keys: arrows move, L marks a leader and W a winner.</span>}
        </p>
        <div class="puzzle-tools">
          {!shown && <Choice label="Mark" options={TOOLS} value={tool} onChange={setTool} />}
          <Button variant="quiet" onClick={() => side.current?.scrollIntoView()}>
            Answer <ArrowDown size={18} />
          </Button>
        </div>
        {tally(rounds, marks).map((sums, round) => (
          <RoundGrid
            key={round}
            round={round}
            rows={rounds[round] ?? []}
            marks={marks}
            {...sums}
            worked={shown?.rounds[round]}
            tool={tool}
            onMark={shown ? undefined : onMark}
          />
        ))}
      </div>
      <div ref={side} class="puzzle-stack puzzle-side">
        <AnswerForm puzzle={puzzle} seats={rounds[0]?.[0]?.length ?? 0} revealed={shown?.answer} />
        <Help puzzle={puzzle} solution={solution} />
      </div>
    </div>
  );
}
