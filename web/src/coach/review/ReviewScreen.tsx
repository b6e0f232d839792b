import { RotateCcw, Send } from "lucide-preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { ShareDialog } from "../../daily/ShareDialog";
import { useStart } from "../../home/useStart";
import type { Review, ReviewStep } from "../../net/wire";
import { GAME_TITLES } from "../../rules/words";
import { useShortcuts } from "../../table/useShortcuts";
import { figure } from "../../table/words";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Problem } from "../../ui/Problem";
import { useLoaded } from "../../ui/useLoaded";
import { getJudgement, getReview, retryFrom, reviewPage } from "../api";
import { CoachWarming } from "../CoachWarming";
import { Frame, stageName, Verdict } from "./Frame";
import { OwnHand, Passes, placesOf } from "./OwnHand";
import { RoundPanel, Stepper } from "./RoundPanel";
import { Seats } from "./Seats";

/** The judgements so far. The missing ones arrive one by one, the step on screen first. */
function useJudgements({ scene, steps }: Review, step: number) {
  const [judgements, setJudgements] = useState(steps.map(({ judgement }) => judgement));
  const [problem, setProblem] = useState<string>();
  const onScreen = useRef(step);
  onScreen.current = step;
  useEffect(() => {
    const next = judgements[onScreen.current] ? judgements.indexOf(null) : onScreen.current;
    if (next < 0 || problem) return;
    getJudgement(scene.table, scene.round, next).then(
      (judgement) => setJudgements(judgements.with(next, judgement)),
      (error) => setProblem(error.message),
    );
  }, [judgements, problem]);
  return { judgements, problem, resume: () => setProblem(undefined) };
}

function RoundReview({ review }: { review: Review }) {
  const { scene, steps, results } = review;
  const { table, round, names, seat } = scene;
  const { query, route } = useLocation();
  const within = (wanted: number) => Math.max(0, Math.min(wanted, steps.length - 1));
  const [step, setStep] = useState(within(Math.trunc(Number(query.step)) || 0));
  const [sharing, setSharing] = useState(false);
  const { judgements, problem, resume } = useJudgements(review, step);
  const retry = useStart();

  function onStep(wanted: number): void {
    setStep(within(wanted));
    // So that Back, after trying again, returns to this choice.
    history.replaceState(history.state, "", reviewPage(table, round, within(wanted)));
  }
  useShortcuts([
    { key: "arrowleft", label: "Previous", onClick: () => onStep(step - 1) },
    { key: "arrowright", label: "Next", onClick: () => onStep(step + 1) },
  ]);

  const { position, played } = steps[step] as ReviewStep;
  const judgement = judgements[step];
  const scores = results[round]?.scores.map((score, at) => `${names[at]} ${figure(score)}`) ?? [];
  const panel = { review, judgements, step, onStep };
  return (
    <Frame
      title="Review"
      subtitle={[GAME_TITLES[scene.rules.game], review.assisted ? "Assisted" : [], scores]
        .flat()
        .join(" · ")}
      back={
        review.over
          ? { href: "/history", label: "History" }
          : { href: `/table/${table}`, label: "Back to the game" }
      }
      tools={
        <>
          <select
            aria-label="Round"
            value={round}
            onChange={(event) => route(reviewPage(table, +event.currentTarget.value))}
          >
            {[...results.keys()].map((index) => (
              <option key={index} value={index}>
                Round {index + 1}
              </option>
            ))}
          </select>
          <Button variant="quiet" onClick={() => setSharing(true)}>
            <Send size={18} /> <span>Send this deal</span>
          </Button>
        </>
      }
      panel={
        <>
          <RoundPanel {...panel} />
          <Stepper {...panel} />
        </>
      }
    >
      <Seats scene={scene} position={position}>
        {judgement && <Passes judgement={judgement} />}
      </Seats>
      <OwnHand
        position={position}
        seat={seat}
        judgement={judgement}
        raised={placesOf(played, position.hands[seat])}
      />
      <Verdict
        heading={stageName(position)}
        judgement={judgement}
        pending={
          <>
            The coach is thinking… <CoachWarming />
          </>
        }
      >
        <Button onClick={() => retry.start(() => retryFrom(table, round, step))}>
          <RotateCcw size={18} /> Try again from here
        </Button>
        <Problem message={problem} onRetry={resume} />
        <Problem message={retry.problem} />
      </Verdict>
      {sharing && <ShareDialog code={review.code} onClose={() => setSharing(false)} />}
    </Frame>
  );
}

/** The screen at /review/:id/:round, with rounds counted from 1. */
export function ReviewScreen({ id, round = "1" }: { id: string; round?: string }) {
  const load = useCallback(() => getReview(id, Number(round) - 1), [id, round]);
  const { value: review, problem, reload } = useLoaded(load);
  if (review) {
    return <RoundReview key={`${review.scene.table} ${review.scene.round}`} review={review} />;
  }
  return (
    problem && (
      <Page title="The review did not load">
        <Problem message={problem} onRetry={reload} />
      </Page>
    )
  );
}
