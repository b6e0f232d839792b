import { PartyPopper } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import type { PuzzleEntry } from "../net/wire";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import { checkGuess } from "./api";
import { changeProgress, progressOf } from "./progress";

interface Props {
  puzzle: PuzzleEntry;
  seats: number;
  /** The answer, while the solution is on show. */
  revealed?: string;
}

export function AnswerForm({ puzzle, seats, revealed }: Props) {
  const id = useId();
  const [guess, setGuess] = useState("");
  const [reply, setReply] = useState<{ wrong?: string; problem?: string }>({});
  const found = progressOf(puzzle.id).answer;
  const answer = found ?? revealed;

  async function check(event: Event): Promise<void> {
    event.preventDefault();
    const word = guess.replace(/\s/g, "").toUpperCase();
    try {
      if (await checkGuess(puzzle.text, word)) {
        changeProgress(puzzle.id, { answer: word });
        setGuess("");
        setReply({});
      } else {
        const length = word.length === seats ? "" : ` It has ${seats} letters.`;
        setReply({ wrong: `${word} is not the answer.${length}` });
      }
    } catch (error) {
      setReply({ problem: (error as Error).message });
    }
  }

  return (
    <form class="panel puzzle-answer" onSubmit={check}>
      <h2 id={id}>Answer</h2>
      {!answer && (
        <div>
          <input
            aria-labelledby={id}
            placeholder={`${seats} letters`}
            autocomplete="off"
            spellcheck={false}
            required
            maxLength={40}
            value={guess}
            onInput={(event) => setGuess(event.currentTarget.value)}
          />
          <Button type="submit" variant="primary">
            Check
          </Button>
        </div>
      )}
      <p role="status">
        {answer ? <strong>{answer}</strong> : reply.wrong}
        {found && (
          <span>
            <PartyPopper size={18} /> Solved!
          </span>
        )}
      </p>
      <Problem message={reply.problem} />
    </form>
  );
}
