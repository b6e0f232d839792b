import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { GameTile, type MainGame } from "../home/GameTile";
import { useStart } from "../home/useStart";
import type { DealResult } from "../net/wire";
import { capitalised, GAME_TITLES, type GameName } from "../rules/words";
import { figure } from "../table/words";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { dayOf, getDailies, playCode, playDaily, today } from "./api";
import "./daily.css";

const GAMES: MainGame[] = ["classic", "cleaving"];

const pageOf = ({ id, score }: DealResult) => `/${score === null ? "table" : "deal"}/${id}`;

function standing({ score, pars, assisted }: DealResult): string {
  if (score === null) return "Unfinished";
  const best = pars.at(-1);
  const against = best ? `, and ${capitalised(best.level)} ${figure(best.score)}` : "";
  return `You scored ${figure(score)}${assisted ? " with help" : ""}${against}`;
}

function CodeForm() {
  const [code, setCode] = useState("");
  const { start, problem } = useStart();
  return (
    <form
      class="panel code-form"
      onSubmit={(event) => {
        event.preventDefault();
        start(() => playCode(code));
      }}
    >
      <h2>Play a friend’s deal</h2>
      <p class="muted">Any finished round has a code: look for “Send this deal” in its review.</p>
      <input
        aria-label="Deal code"
        placeholder="Paste the code"
        required
        maxLength={500}
        autocomplete="off"
        spellcheck={false}
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      <Button type="submit">Play this deal</Button>
      <Problem message={problem} />
    </form>
  );
}

export function DailyScreen() {
  const { route } = useLocation();
  const { value, problem: unloaded, reload } = useLoaded(getDailies);
  const { start, problem } = useStart();
  const tag = `daily:${today()}`;
  const earlier = value?.results.filter((result) => result.tag !== tag) ?? [];
  return (
    <Page title="Daily deal" class="daily">
      <p class="muted">
        One round, with the same cards and opponents for everyone today. Your score is set against
        what each computer level scores from your seat, so luck drops out.
      </p>
      <Problem message={unloaded} onRetry={reload} />
      <Problem message={problem} />
      <div class="game-tiles">
        {GAMES.map((game) => {
          const mine = value?.results.find((result) => result.tag === tag && result.game === game);
          return (
            <GameTile
              key={game}
              game={game}
              verb={
                !mine ? "Play today’s" : mine.score === null ? "Continue" : "See your result in"
              }
              blurb={mine ? `${standing(mine)}.` : "You have one try."}
              onStart={() => (mine ? route(pageOf(mine)) : start(() => playDaily(game)))}
            >
              {dayOf(tag)}
            </GameTile>
          );
        })}
      </div>
      <CodeForm />
      {earlier.length > 0 && (
        <section class="panel">
          <h2>Earlier days</h2>
          <ul class="earlier-days">
            {earlier.map((result) => (
              <li key={result.id}>
                <a href={pageOf(result)}>
                  {dayOf(result.tag)}, {GAME_TITLES[result.game as GameName]}
                </a>
                <span class="muted">{standing(result)}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}
