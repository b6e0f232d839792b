import { Check, Minus } from "lucide-preact";
import type { Judgement } from "../../net/wire";
import { figure } from "../../table/words";

export type Grade = Judgement["grade"];

export const GRADE_WORDS: Record<Grade, string> = {
  forced: "Only card",
  best: "Best",
  good: "Good",
  inaccuracy: "Inaccuracy",
  mistake: "Mistake",
  blunder: "Blunder",
};

const SIGNS: Partial<Record<Grade, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export const isFault = (grade?: Grade) => grade !== undefined && grade in SIGNS;

/** Points to one decimal place, and never "−0.0". */
export const tenths = (points: number) =>
  figure(Math.round(points * 10) / 10 + 0).replace(/^[^.]*$/, "$&.0");
export const percent = (chance: number) => `${Math.round(chance * 100)}%`;

/** A grade's sign. Its word is always nearby. */
export function GradeMark({ grade }: { grade: Grade }) {
  const Icon = grade === "forced" ? Minus : Check;
  return (
    <span class="grade-mark" data-grade={grade} aria-hidden="true">
      {SIGNS[grade] ?? <Icon size={12} strokeWidth={3} />}
    </span>
  );
}
