import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleRound } from "../net/wire";
import { Cell, Total } from "./Cell";
import { cellKey, type Mark, type Marks, type Tool } from "./marks";
import "./grid.css";

interface Props {
  round: number;
  rows: string[][];
  marks: Marks;
  letters: string;
  totals: (number | undefined)[];
  /** The solution, while it is on show. */
  worked?: PuzzleRound;
  tool: Tool;
  onMark?: (key: string, mark: Mark) => void;
}

const STEPS: Record<string, [tricks: number, seats: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** One round on paper, with the letters and totals that its marks give. */
export function RoundGrid({ round, rows, marks, letters, totals, worked, tool, onMark }: Props) {
  const [at, setAt] = useState({ trick: 0, seat: 0 });

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = STEPS[event.key];
    if (!step || (event.target instanceof HTMLInputElement && step[1])) return;
    event.preventDefault();
    const row = event.currentTarget.querySelectorAll(".puzzle-trick")[at.trick + step[0]];
    row?.querySelectorAll("button")[at.seat + step[1]]?.focus();
  }

  return (
    <section class="puzzle-round" style={{ "--seats": totals.length }}>
      <header>
        <h2>Round {round + 1}</h2>
        <output aria-label={`Letters of round ${round + 1}`}>{letters}</output>
      </header>
      <table onKeyDown={move}>
        <thead>
          <tr>
            <td />
            {totals.map((_, seat) => (
              <th key={seat} scope="col">
                <span>Seat </span>
                {seat + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, trick) => (
            <Fragment key={trick}>
              <tr class="puzzle-trick">
                <th scope="row">{trick + 1}</th>
                {row.map((card, seat) => (
                  <Cell
                    key={seat}
                    card={card}
                    place={`round ${round + 1}, trick ${trick + 1}, seat ${seat + 1}`}
                    mark={marks[cellKey(round, trick, seat)] ?? {}}
                    tool={tool}
                    current={at.trick === trick && at.seat === seat}
                    onMark={onMark && ((mark) => onMark(cellKey(round, trick, seat), mark))}
                    onFocus={() => setAt({ trick, seat })}
                  />
                ))}
              </tr>
              {worked?.tricks[trick]?.note && (
                <tr class="puzzle-note">
                  <td />
                  <td colSpan={row.length}>{worked.tricks[trick].note}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              <span aria-hidden="true">=</span>
              <span class="visually-hidden">Totals</span>
            </th>
            {(worked?.totals ?? totals).map((total, seat) => (
              <td key={seat}>
                <Total total={total} />
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      {worked?.note && <p>{worked.note}</p>}
    </section>
  );
}
