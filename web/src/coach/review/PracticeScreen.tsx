import { ChartLine, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Exercise, Judgement, Scene } from "../../net/wire";
import { GAME_TITLES } from "../../rules/words";
import { figure, plural } from "../../table/words";
import { Button, LinkButton } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Problem } from "../../ui/Problem";
import { useLoaded } from "../../ui/useLoaded";
import { attempt, getExercises, reviewPage } from "../api";
import { CardsText } from "../CardText";
import { CoachWarming } from "../CoachWarming";
import { useCatchUp } from "../useCatchUp";
import { Frame, stageName, takenBy, Verdict } from "./Frame";
import { OwnHand, Passes } from "./OwnHand";
import { arranged, Seats } from "./Seats";
import "./practice.css";

const TITLE = "Practise my mistakes";
const PASS_SIZE = 3;

/** What you had seen of the round. */
function SoFar({ scene, totals }: { scene: Scene; totals: number[] }) {
  const { names, passed, pass_to: taker, tricks } = scene;
  return (
    <>
      <h2>The round so far</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="so-far" tabIndex={0}>
        {tricks.length === 0 && <p>No trick has been finished yet.</p>}
        {passed.length > 0 && (
          <p>
            You passed <CardsText cards={passed} /> to <bdi>{names[taker ?? 0]}</bdi>.
          </p>
        )}
        <ol>
          {[...tricks.entries()].map(([index, trick]) => (
            <li key={index}>
              <CardsText cards={trick.waves.flat().map((seat) => trick.cards[seat] ?? "")} />
              <small>
                <bdi>{names[trick.waves[0]?.[0] ?? 0]}</bdi> first · taken by{" "}
                <bdi>{takenBy(scene, trick)}</bdi>
              </small>
            </li>
          ))}
        </ol>
        <h3>Totals before this round</h3>
        <dl>
          {[...names.entries()].map(([seat, name]) => (
            <div key={seat}>
              <dt>
                <bdi>{name}</bdi>
              </dt>
              <dd>{figure(totals[seat] ?? 0)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  );
}

interface Props {
  exercise: Exercise;
  number: string;
  onNext: (solved: boolean) => void;
}

function OneExercise({ exercise, number, onNext }: Props) {
  const { scene, position, step } = exercise;
  const hand = arranged(position.hands[scene.seat] ?? []);
  const passing = position.trick === null;
  const [raised, setRaised] = useState<number[]>([]);
  const [asked, setAsked] = useState(false);
  const [judgement, setJudgement] = useState<Judgement>();
  const [problem, setProblem] = useState<string>();

  function answer(places: number[]): void {
    setRaised(places);
    setAsked(true);
    setProblem(undefined);
    const cards = places.map((place) => hand[place] ?? "");
    attempt(exercise, cards).then(setJudgement, (error) => {
      setProblem(error.message);
      setAsked(false);
    });
  }

  function pick(place: number): void {
    if (!passing) answer([place]);
    else if (raised.includes(place)) setRaised(raised.filter((other) => other !== place));
    else setRaised([...raised, place].slice(-PASS_SIZE));
  }

  const question = passing
    ? `Which three cards would you pass to ${scene.names[scene.pass_to ?? 0]}?`
    : "Which card would you play?";
  return (
    <Frame
      title={TITLE}
      subtitle={`Problem ${number} · ${GAME_TITLES[scene.rules.game]}, round ${scene.round + 1}`}
      back={{ href: "/statistics", label: "Statistics" }}
      tools={
        judgement && (
          <LinkButton variant="quiet" href={reviewPage(scene.table, scene.round, step)}>
            <ChartLine size={18} /> <span>See it in the review</span>
          </LinkButton>
        )
      }
      panel={<SoFar scene={scene} totals={exercise.totals} />}
    >
      <Seats scene={scene} position={position}>
        {judgement && <Passes judgement={judgement} />}
      </Seats>
      <OwnHand
        position={position}
        seat={scene.seat}
        judgement={judgement}
        raised={raised}
        onPick={asked ? undefined : pick}
      />
      <Verdict
        heading={stageName(position)}
        judgement={judgement}
        pending={asked ? "The coach is thinking…" : `There was a better choice here. ${question}`}
      >
        {passing && !asked && (
          <Button disabled={raised.length < PASS_SIZE} onClick={() => answer(raised)}>
            Pass these cards
          </Button>
        )}
        <Button onClick={() => onNext(["best", "good"].includes(judgement?.grade ?? ""))}>
          {judgement ? "Next problem" : "Skip"} <ChevronRight size={18} />
        </Button>
        <Problem message={problem} />
      </Verdict>
    </Frame>
  );
}

function Session() {
  const { value, problem, reload } = useLoaded(getExercises);
  const [outcomes, setOutcomes] = useState<boolean[]>([]);
  const exercises = value?.exercises ?? [];
  const exercise = exercises[outcomes.length];
  if (exercise) {
    return (
      <OneExercise
        key={outcomes.length}
        exercise={exercise}
        number={`${outcomes.length + 1} of ${exercises.length}`}
        onNext={(solved) => setOutcomes([...outcomes, solved])}
      />
    );
  }
  const solved = outcomes.filter(Boolean).length;
  return (
    <Page title={TITLE}>
      <Problem message={problem} onRetry={reload} />
      {value && (
        <p class="panel" role="status">
          {outcomes.length
            ? `You solved ${solved} of ${outcomes.length}. Those that you missed will come back.`
            : "There is nothing to practise. Play a few rounds, and your costliest choices will be here."}
        </p>
      )}
      {outcomes.length > 0 && <Button onClick={() => location.reload()}>Practise more</Button>}
    </Page>
  );
}

export function PracticeScreen() {
  const { left, done, problem } = useCatchUp();
  const [impatient, setImpatient] = useState(false);
  if (impatient || (left === 0 && !problem)) return <Session />;
  if (left === undefined) return null;
  return (
    <Page title={TITLE}>
      <Problem message={problem} />
      <div class="panel catching-up">
        <p role="status">
          The coach is looking through your latest games: {plural(left, "round")} to go.
          <CoachWarming />
        </p>
        <progress aria-label="Rounds reviewed" value={done} max={done + left} />
        <Button onClick={() => setImpatient(true)}>Start with what is ready</Button>
      </div>
    </Page>
  );
}
