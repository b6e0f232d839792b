import { useState } from "preact/hooks";
import type { Imported } from "../net/wire";
import { plural } from "../table/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { importGames } from "./api";
import "../ui/fields.css";

const LARGEST_MB = 100;
const SEATS = [0, 1, 2, 3, 4, 5, 6, 7];

function report({ added, skipped }: Imported): string {
  const rest = skipped ? ` Skipped ${skipped} that you already have, or that had no round.` : "";
  return `Added ${plural(added, "game")}.${rest}`;
}

interface Props {
  onImported: () => void;
  onClose: () => void;
}

export function ImportDialog({ onImported, onClose }: Props) {
  const [file, setFile] = useState<File>();
  const [seat, setSeat] = useState("");
  const [state, setState] = useState<{ busy?: boolean; news?: string; problem?: string }>({});

  async function send(chosen: File): Promise<void> {
    if (chosen.size > LARGEST_MB * 1e6) {
      setState({ problem: `A file may be at most ${LARGEST_MB} MB: split it between two lines.` });
      return;
    }
    setState({ busy: true, news: "Checking every move…" });
    try {
      setState({ news: report(await importGames(chosen, seat)) });
    } catch (error) {
      setState({ problem: (error as Error).message });
    }
    onImported();
  }

  return (
    <Dialog
      title="Import games"
      onClose={onClose}
      actions={
        <>
          <Problem message={state.problem} />
          <Button
            variant="primary"
            disabled={!file || state.busy}
            onClick={() => file && send(file)}
          >
            Add to my history
          </Button>
        </>
      }
    >
      <div class="fields">
        <label class="field">
          <span class="field-label">A downloaded game, an exported history, or other records</span>
          <input
            type="file"
            class="file"
            onChange={(event) => {
              setFile(event.currentTarget.files?.[0]);
              setState({});
            }}
          />
        </label>
        <label class="field">
          <span class="field-label">Your seat</span>
          <select value={seat} onChange={(event) => setSeat(event.currentTarget.value)}>
            <option value="">As the file says, or else the first</option>
            {SEATS.map((number) => (
              <option key={number} value={number}>
                Seat {number + 1}
              </option>
            ))}
          </select>
        </label>
        <p role="status">{state.news}</p>
      </div>
    </Dialog>
  );
}
