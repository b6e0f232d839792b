import { ChartLine } from "lucide-preact";
import { useCallback } from "preact/hooks";
import { reviewPage } from "../coach/api";
import { CoachWarming } from "../coach/CoachWarming";
import type { DealResult } from "../net/wire";
import { capitalised, GAME_TITLES, type GameName } from "../rules/words";
import { figure, listed, plural } from "../table/words";
import { LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { dayOf, getDealResult } from "./api";
import "./daily.css";

function headline({ score, pars }: DealResult): string {
  const levels = (sign: number) =>
    pars.filter((par) => Math.sign(par.score - (score ?? 0)) === sign).map(({ level }) => level);
  const parts = [
    ["beat", levels(1)],
    ["matched", levels(0)],
  ] as const;
  const said = parts
    .filter(([, some]) => some.length)
    .map(([verb, some]) => `${verb} ${listed(some.map(capitalised))}`);
  return said.length ? `You ${said.join(", and ")}` : "Every level did better this time";
}

function difference(yours: number, theirs: number): string {
  if (yours === theirs) return "Level with you";
  return `${plural(Math.abs(yours - theirs), "point")} ${yours < theirs ? "behind" : "ahead of"} you`;
}

function Comparison({ result }: { result: DealResult }) {
  const yours = result.score ?? 0;
  const rows = [{ level: "you", score: yours }, ...result.pars.toReversed()].toSorted(
    (a, b) => a.score - b.score,
  );
  const lowest = Math.min(0, ...rows.map(({ score }) => score));
  const span = Math.max(1, ...rows.map(({ score }) => score - lowest));
  return (
    <section class="panel fields">
      <h2>{headline(result)}</h2>
      <table class="pars">
        <caption class="muted">
          Points from your seat, with the same cards and opponents. Lower is better.
        </caption>
        <tbody>
          {rows.map(({ level, score }) => (
            <tr key={level} data-yours={level === "you" || undefined}>
              <th scope="row">{capitalised(level)}</th>
              <td>
                <i style={{ "--share": (score - lowest) / span }} /> <b>{figure(score)}</b>
              </td>
              <td class="muted">
                {level !== "you" ? difference(yours, score) : result.assisted && "With help"}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The screen at /deal/:id: how a daily or shared deal went. */
export function ResultScreen({ id }: { id: string }) {
  const { value: result, problem, reload } = useLoaded(useCallback(() => getDealResult(id), [id]));
  const which = result?.tag.startsWith("daily") ? dayOf(result.tag) : "a friend’s deal";
  return (
    <Page title="Your result">
      <Problem message={problem} onRetry={reload} />
      <p class="muted" role="status">
        {result
          ? `${GAME_TITLES[result.game as GameName]}, ${which}`
          : !problem && (
              <>
                Each level is playing your cards… <CoachWarming />
              </>
            )}
      </p>
      {result && <Comparison result={result} />}
      <div class="result-links">
        <LinkButton variant="primary" href={reviewPage(id, 0)}>
          <ChartLine size={18} /> Review
        </LinkButton>
        <LinkButton href="/daily">Daily deal</LinkButton>
      </div>
    </Page>
  );
}
