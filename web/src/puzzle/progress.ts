/** A solver's notes and pasted grids, which this browser keeps. */

import type { PuzzleEntry, PuzzleGrid } from "../net/wire";
import { remembered } from "../settings/remembered";
import type { Marks } from "./marks";

export interface Progress {
  marks: Marks;
  /** How many hints have been taken. */
  hints: number;
  /** The answer, once the solver has found it. */
  answer?: string;
  /** Whether the solution is shown in place of the notes. */
  revealed: boolean;
}

export const FRESH: Progress = { marks: {}, hints: 0, answer: undefined, revealed: false };

const [progress, saveProgress] = remembered<Record<string, Progress>>("hearts.puzzles", {});
const [own, saveOwn] = remembered<Record<string, PuzzleEntry>>("hearts.grids", {});

export function progressOf(id: string): Progress {
  return { ...FRESH, ...progress.value[id] };
}

export function changeProgress(id: string, change: Partial<Progress>): void {
  saveProgress({ ...progress.value, [id]: { ...progressOf(id), ...change } });
}

export function statusOf(id: string): string {
  const { marks, hints, answer, revealed } = progressOf(id);
  if (answer) return "Solved";
  if (revealed) return "Revealed";
  return hints || Object.keys(marks).length ? "In progress" : "";
}

export const ownGrids = () => Object.values(own.value);

/** Keep a pasted grid, or find it if it is kept already. Returns its id. */
export function keepGrid({ text, rounds }: PuzzleGrid): string {
  const known = ownGrids().find((grid) => grid.text === text);
  if (known) return known.id;
  let number = 1;
  while (`own-${number}` in own.value) number++;
  const id = `own-${number}`;
  const length = rounds.length === 1 ? "One round" : `${rounds.length} rounds`;
  const note = `${length} for ${rounds[0]?.[0]?.length} seats.`;
  saveOwn({ ...own.value, [id]: { id, title: `Your grid ${number}`, difficulty: "", note, text } });
  return id;
}

export function forgetGrid(id: string): void {
  const { [id]: _grid, ...grids } = own.value;
  const { [id]: _notes, ...notes } = progress.value;
  saveOwn(grids);
  saveProgress(notes);
}
