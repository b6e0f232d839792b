/** The whole round at a glance: a graph, and a line for each choice. */

import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Judgement, Review } from "../../net/wire";
import { figure } from "../../table/words";
import { Button } from "../../ui/Button";
import { CardsText } from "../CardText";
import { Graph } from "../Graph";
import { takenBy } from "./Frame";
import { GRADE_WORDS, GradeMark, isFault, tenths } from "./grades";
import "./round-panel.css";

interface Props {
  review: Review;
  judgements: (Judgement | null)[];
  step: number;
  onStep: (step: number) => void;
}

function RoundGraph({ review: { steps }, judgements, step, onStep }: Props) {
  const xs = steps.map(({ position }) => (position.trick ?? -1) + 1);
  const ys = judgements.map((judgement) => judgement?.expected_score ?? null);
  return (
    <Graph
      label={`Expected points after each choice: ${ys.map((y) => (y === null ? "not yet known" : tenths(y))).join(", ")}`}
      xs={xs}
      ys={ys}
      xLabel={(x) => (x ? `${x}` : "Pass")}
      yLabel={figure}
      xSpace={30}
      yLeast={10}
      current={xs[step]}
      onPick={onStep}
      marks={judgements.flatMap((judgement, index) =>
        judgement && isFault(judgement.grade)
          ? { x: xs[index] ?? 0, y: ys[index] ?? 0, content: <GradeMark grade={judgement.grade} /> }
          : [],
      )}
    />
  );
}

function totalsBefore({ scene, results }: Review): string {
  const { totals = [], scores = [] } = results[scene.round] ?? {};
  return totals
    .map((total, seat) => `${scene.names[seat]} ${figure(total - (scores[seat] ?? 0))}`)
    .join(", ");
}

export function RoundPanel(props: Props) {
  const { review, judgements, step, onStep } = props;
  const { scene, steps } = review;
  const forTheGame = judgements.some((judgement) => judgement?.values[0]?.win_chance != null);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which on a phone would scroll the cards away.
    const [box, row] = [list.current, list.current?.children[step] as HTMLElement | undefined];
    if (box && row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [step]);

  return (
    <>
      <h2>Your expected points this round</h2>
      <RoundGraph {...props} />
      {review.results[scene.round]?.shooter !== null && (
        <p class="graph-note">A moon counts by how far it moves you from the table’s average.</p>
      )}
      {forTheGame && (
        <p class="graph-note">
          Graded by the chance of winning. The totals were {totalsBefore(review)}.
        </p>
      )}
      <p class="choice-row choice-heads" aria-hidden="true">
        <span>Trick</span>
        <span>Played</span>
        <span>Grade</span>
        <span>Taken by</span>
      </p>
      <ol class="choices" ref={list}>
        {steps.map(({ position: { trick }, played, yours }, index) => {
          const judgement = judgements[index];
          const taken = scene.tricks[trick ?? -1];
          return (
            <li key={trick}>
              <button
                type="button"
                class="choice-row"
                aria-current={index === step && "step"}
                data-fault={isFault(judgement?.grade) || undefined}
                onClick={() => onStep(index)}
              >
                <span>{trick === null ? "Pass" : trick + 1}</span>
                <CardsText cards={played} />
                <span class="choice-grade">
                  {judgement && <GradeMark grade={judgement.grade} />}
                  <b>{judgement ? GRADE_WORDS[judgement.grade] : "…"}</b>
                  {judgement && isFault(judgement.grade) && `+${tenths(judgement.cost)}`}
                  {!yours && " (not you)"}
                </span>
                {taken && (
                  <span class="choice-taker">
                    <bdi>{takenBy(scene, taken)}</bdi>
                    <b data-scored={taken.points_each > 0 || undefined}>{taken.points_each}</b>
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

export function Stepper({ review, step, onStep }: Props) {
  return (
    <div class="stepper">
      <Button aria-disabled={step === 0} onClick={() => onStep(step - 1)}>
        <ChevronLeft size={18} /> Previous
      </Button>
      <Button aria-disabled={step === review.steps.length - 1} onClick={() => onStep(step + 1)}>
        Next <ChevronRight size={18} />
      </Button>
    </div>
  );
}
