import { Upload } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import { readPuzzle } from "./api";
import { keepGrid } from "./progress";

// Enough for the server to see that a file is too long, without sending all of it.
const BYTES_READ = 150_000;

/** Paste or upload a grid. One that is refused stays in the box, to be put right. */
export function OwnGridForm() {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const { route } = useLocation();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();

  async function open(source: string | Promise<string>): Promise<void> {
    try {
      const grid = await source;
      setText(grid);
      route(`/puzzle/${keepGrid(await readPuzzle(grid))}`);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await open(file.slice(0, BYTES_READ).text());
    input.value = "";
  }

  return (
    <section class="panel puzzle-stack puzzle-own">
      <h2 id={id}>Your own grid</h2>
      <p id={`${id}-hint`} class="muted">
        A row for each trick and a column for each seat, typed or copied from a spreadsheet. The
        record of a game of Cleaving Hearts works too.
      </p>
      <textarea
        aria-labelledby={id}
        aria-describedby={`${id}-hint`}
        rows={6}
        wrap="off"
        spellcheck={false}
        placeholder={"9C 6C KC 8C 9C 2C KC AS\nQD 4D 3D AD 2D 2C 3C 8D\n…"}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Problem message={problem} />
      <div class="puzzle-actions">
        <Button variant="primary" onClick={() => open(text)}>
          Open grid
        </Button>
        <Button onClick={() => picker.current?.click()}>
          <Upload size={18} /> Upload a file
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => upload(event.currentTarget)} />
      </div>
    </section>
  );
}
