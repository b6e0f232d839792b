import { GameTile } from "../home/GameTile";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLessonStart } from "./lessons";
import "./learn.css";

export function LearnScreen() {
  const classic = useLessonStart("classic");
  const cleaving = useLessonStart("cleaving");
  return (
    <Page title="Learn by playing" class="learn">
      <p class="muted">
        Each lesson is one round at a real table. A guide takes you through the first tricks, one
        idea at a time, and you play the rest.
      </p>
      <Problem message={classic.problem ?? cleaving.problem} />
      <div class="game-tiles">
        <GameTile
          game="classic"
          verb="Learn"
          blurb="Start here. The pass, following suit, discarding the queen, and ducking points."
          onStart={classic.begin}
        >
          About 5 minutes
        </GameTile>
        <GameTile
          game="cleaving"
          verb="Learn"
          blurb="Once you know Hearts. A split lead, ties, two led suits, sharing and the jackpot."
          onStart={cleaving.begin}
        >
          About 5 minutes
        </GameTile>
      </div>
      <p class="muted">
        Or <a href="/help/classic">read the rules and tips</a> for all three games.
      </p>
    </Page>
  );
}
