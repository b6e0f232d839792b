/** What is written on the grid: the solver's own notes, or the solution in the same form. */

import type { PuzzleSolution } from "../net/wire";

export interface Mark {
  led?: boolean;
  won?: boolean;
  /** A winner's new total. */
  total?: number;
}

export type Marks = Record<string, Mark>;
export type Tool = "led" | "won";

export const cellKey = (round: number, trick: number, seat: number) => `${round}.${trick}.${seat}`;

export function letterOf(total: number): string {
  return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[total - 1] ?? "?";
}

/** A total counts only while its card is marked as a winner. */
export const totalOf = (mark?: Mark) => (mark?.won ? mark.total : undefined);

/** Each round's letters so far, and each seat's latest total at its end. */
export function tally(rounds: string[][][], marks: Marks) {
  const latest = (rounds[0]?.[0] ?? []).map((): number | undefined => undefined);
  return rounds.map((rows, round) => {
    let letters = "";
    for (const [trick, row] of rows.entries()) {
      for (const seat of row.keys()) {
        const total = totalOf(marks[cellKey(round, trick, seat)]);
        if (total === undefined) continue;
        letters += letterOf(total);
        latest[seat] = total;
      }
    }
    return { letters, totals: [...latest] };
  });
}

export function marksOf({ rounds }: PuzzleSolution): Marks {
  const marks: Marks = {};
  for (const [round, { tricks }] of rounds.entries()) {
    for (const [trick, { leaders, winners, totals }] of tricks.entries()) {
      for (const [seat, total] of totals.entries()) {
        const [led, won] = [leaders.includes(seat), winners.includes(seat)];
        marks[cellKey(round, trick, seat)] = { led, won, total: total ?? undefined };
      }
    }
  }
  return marks;
}
