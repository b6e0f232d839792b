import { CircleHelp, Settings2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { createTable, getCatalogue, getWaitingGames } from "../net/api";
import type { RuleChoice } from "../net/wire";
import { SettingsDialog } from "../settings/SettingsDialog";
import { changeSettings, settings } from "../settings/store";
import { Button, LinkButton } from "../ui/Button";
import logo from "../ui/logo.svg";
import { useTitle } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { CustomGameDialog } from "./CustomGameDialog";
import { GameTile } from "./GameTile";
import { chosenLevel, LevelChoice } from "./LevelChoice";
import { TILES } from "./tiles";
import { preferences, useStart } from "./useStart";
import { Waiting } from "./Waiting";
import { Warming } from "./Warming";
import "./home.css";

/** The start screen. Its dialogs are in the address, as `?open=`, so that Back closes them. */
export function HomeScreen() {
  useTitle();
  const { query, route, back } = useLocation();
  const { value: catalogue, problem: unloaded } = useLoaded(getCatalogue);
  const waiting = useLoaded(getWaitingGames);
  const { start, problem } = useStart();
  const seats = settings.value.cleavingSeats;
  const seatCounts = catalogue?.games.find(({ game }) => game === "cleaving")?.seat_counts;

  const play = (rules: RuleChoice) =>
    start(() => createTable({ rules, level: chosenLevel(catalogue), ...preferences() }));

  // A dialog that was opened by a deep link has no start screen behind it to go back to.
  const behind = useRef(false);
  behind.current ||= !query.open;
  const close = () => (behind.current ? back() : route("/", true));

  // A waiting game pushes the Play buttons down, which must not happen under a finger.
  if (!waiting.value && !waiting.problem) return null;

  return (
    <main class="home">
      <header>
        <img src={logo} alt="" />
        <h1>Cleaving Hearts</h1>
        <LinkButton variant="quiet" href="/help/classic">
          <CircleHelp size={18} /> <span>How to play</span>
        </LinkButton>
        <Button variant="quiet" onClick={() => route("/?open=settings")}>
          <Settings2 size={18} /> <span>Settings</span>
        </Button>
      </header>
      <Problem message={unloaded ?? waiting.problem} onRetry={() => location.reload()} />
      <Problem message={problem === unloaded ? undefined : problem} />
      {waiting.value && <Waiting games={waiting.value.games} onChange={waiting.reload} />}
      <div class="game-tiles">
        <GameTile game="classic" onStart={() => play({ game: "classic" })}>
          One deck · 4 players
        </GameTile>
        <GameTile game="cleaving" onStart={() => play({ game: "cleaving", players: seats })}>
          Two decks
          <select
            aria-label="Players in Cleaving Hearts"
            value={seats}
            onChange={(event) => changeSettings({ cleavingSeats: +event.currentTarget.value })}
          >
            {(seatCounts ?? [seats]).map((count) => (
              <option key={count} value={count}>
                {count} players
              </option>
            ))}
          </select>
        </GameTile>
      </div>
      <div class="home-level">{catalogue && <LevelChoice catalogue={catalogue} />}</div>
      <nav class="home-tiles" aria-label="More ways to play">
        {TILES.map(({ href, icon: Icon, title, note }) => (
          <a key={href} href={href}>
            <Icon size={26} strokeWidth={1.75} />
            <b>{title}</b>
            <span>{note}</span>
          </a>
        ))}
      </nav>
      <Warming />
      {query.open === "settings" && <SettingsDialog onClose={close} />}
      {query.open === "custom" && catalogue && (
        <CustomGameDialog catalogue={catalogue} onClose={close} />
      )}
    </main>
  );
}
