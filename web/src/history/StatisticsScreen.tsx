import { Target } from "lucide-preact";
import { useCallback, useState } from "preact/hooks";
import { Graph } from "../coach/Graph";
import { useCatchUp } from "../coach/useCatchUp";
import type { Figures, Statistics } from "../net/wire";
import { GAME_CHOICES, GAME_TITLES, type GameName } from "../rules/words";
import { plural } from "../table/words";
import { LinkButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { type Filter, getStatistics } from "./api";
import { levelName, Shell } from "./Shell";
import "./statistics.css";

interface Measure {
  key: keyof Figures;
  title: string;
  /** Its heading in the table. */
  short: string;
  format: (value: number) => string;
  /** The least height of its graph. */
  least: number;
  basis: (figures: Figures) => string;
}

const rounded = (places: number) => (value: number) => value.toFixed(places).replace("-", "−");
const percent = (places: number) => (value: number) => `${rounded(places)(value * 100)}%`;
const overRounds = ({ rounds }: Figures) => `over ${plural(rounds, "round")}`;

const MEASURES: Measure[] = [
  {
    key: "win_rate",
    title: "Games won",
    short: "Won",
    format: percent(0),
    least: 0.5,
    basis: ({ wins, finished }) => `${wins} of ${finished} finished`,
  },
  {
    key: "points_per_round",
    title: "Points a round",
    short: "Points",
    format: rounded(1),
    least: 5,
    basis: overRounds,
  },
  {
    key: "queens_per_round",
    title: "Queens a round",
    short: "Queens",
    format: rounded(2),
    least: 0.4,
    basis: overRounds,
  },
  {
    key: "moons_per_round",
    title: "Moons shot",
    short: "Moons",
    format: percent(1),
    least: 0.04,
    basis: ({ moons, rounds }) => `${moons} in ${plural(rounds, "round")}`,
  },
  {
    key: "cost_per_round",
    title: "Cost of mistakes a round",
    short: "Mistakes",
    format: rounded(1),
    least: 4,
    basis: ({ reviewed }) => `over ${plural(reviewed, "reviewed round")}`,
  },
];

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "2-digit" });

function shown({ key, format }: Measure, figures: Figures): string {
  const value = figures[key];
  return value === null ? "–" : format(value);
}

function Trend({ measure, statistics }: { measure: Measure; statistics: Statistics }) {
  const { total, trend } = statistics;
  const [hovered, setHovered] = useState<number | null>(null);
  const point = trend[hovered ?? -1];
  const ends = [trend[0], trend.at(-1)].map((end) => end && shown(measure, end.figures));
  return (
    <section class="trend">
      <h2>{measure.title}</h2>
      <p>
        <b>{shown(measure, point?.figures ?? total)}</b>
        {point
          ? `up to game ${point.number}, ${DAY.format(point.played_at * 1000)}`
          : measure.basis(total)}
      </p>
      <Graph
        label={`${measure.title} over time: from ${ends[0]} to ${ends[1]}`}
        xs={trend.map(({ number }) => number)}
        ys={trend.map(({ figures }) => figures[measure.key])}
        xLabel={(number) => (number > 0 ? `${number}` : "")}
        yLabel={(value) => measure.format(value).replace(/\.0+(?!\d)/, "")}
        xSpace={50}
        yLeast={measure.least}
        onHover={setHovered}
      />
    </section>
  );
}

function Groups({ groups }: Statistics) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="panel groups" tabIndex={0} aria-label="By game and level">
      <table>
        <thead>
          <tr>
            <th scope="col">By game and level</th>
            <th scope="col">Games</th>
            {MEASURES.map(({ key, short }) => (
              <th key={key} scope="col">
                {short}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.map(({ game, level, figures }) => (
            <tr key={game + level}>
              <th scope="row">
                {GAME_TITLES[game as GameName]} <span class="muted">{levelName(level)}</span>
              </th>
              <td>{figures.games}</td>
              {MEASURES.map((measure) => (
                <td key={measure.key}>{shown(measure, figures)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function StatisticsScreen() {
  const [filter, setFilter] = useState<Filter>({ game: "", level: "", assisted: false });
  const { left, done } = useCatchUp();
  const load = useCallback(() => getStatistics(filter), [filter, done]);
  const { value: statistics, problem, reload } = useLoaded(load);
  const levels = new Set([filter.level, ...(statistics?.groups.map(({ level }) => level) ?? [])]);
  const apart = plural(statistics?.others ?? 0, filter.assisted ? "unaided game" : "assisted game");
  return (
    <Shell title="Statistics">
      <div class="filters">
        <Choice
          label="Game"
          options={[["", "All"], ...GAME_CHOICES]}
          value={filter.game}
          onChange={(game) => setFilter({ ...filter, game })}
        />
        <label class="field">
          <span class="field-label">Against</span>
          <select
            value={filter.level}
            onChange={(event) => setFilter({ ...filter, level: event.currentTarget.value })}
          >
            {[...new Set(["", ...levels])].map((level) => (
              <option key={level} value={level}>
                {level ? levelName(level) : "Anyone"}
              </option>
            ))}
          </select>
        </label>
        <Choice
          label="Hints and undo"
          options={[
            [0, "Unaided"],
            [1, "Assisted"],
          ]}
          value={+filter.assisted}
          onChange={(assisted) => setFilter({ ...filter, assisted: assisted > 0 })}
        />
      </div>
      <Problem message={problem} onRetry={reload} />
      {statistics?.total.games === 0 && (
        <p class="panel">
          No finished round fits these choices yet.
          {statistics.others > 0 && ` You have ${apart}, counted apart.`}
        </p>
      )}
      {statistics && statistics.total.games > 0 && (
        <div class="trends">
          {MEASURES.map((measure) => (
            <Trend key={measure.key} measure={measure} statistics={statistics} />
          ))}
          <section class="panel trend-notes">
            <p class="muted">
              The graphs follow your games in order. Each point covers the last{" "}
              {plural(statistics.window, "game")}.
              {left ? ` The coach is reviewing your latest rounds: ${left} to go.` : ""}
            </p>
            <LinkButton variant="primary" href="/practice">
              <Target size={18} /> Practise my mistakes
            </LinkButton>
          </section>
        </div>
      )}
      {statistics && statistics.groups.length > 0 && <Groups {...statistics} />}
    </Shell>
  );
}
