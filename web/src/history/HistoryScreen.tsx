import { Download, Trash2, Upload } from "lucide-preact";
import { useCallback, useState } from "preact/hooks";
import { reviewPage } from "../coach/api";
import { dayOf } from "../daily/api";
import type { PastGame } from "../net/wire";
import { GAME_TITLES } from "../rules/words";
import { ordinal, plural } from "../table/words";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { deleteGame, getHistory } from "./api";
import { ImportDialog } from "./ImportDialog";
import { levelName, Shell } from "./Shell";

const PAGE_SIZE = 25;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function facts({ rules, tag, level, played_at: when }: PastGame): string {
  const deal = tag.startsWith("daily") ? `Daily deal of ${dayOf(tag)}` : "A friend’s deal";
  const against = level === "deals" ? deal : levelName(level);
  return `${WHEN.format(when * 1000)} · ${rules.players} players · ${against}`;
}

function result({ over, place, total, rounds, level }: PastGame): [string, string] {
  if (!rounds) return ["Unfinished", "In the first round"];
  const points = `${plural(total, "point")} in ${plural(rounds, "round")}`;
  if (!over) return ["Unfinished", points];
  return [place === 1 && level !== "deals" ? "Won" : ordinal(place - 1), points];
}

function Row({ game, onDelete }: { game: PastGame; onDelete: () => void }) {
  const { id, rounds, over } = game;
  const [outcome, points] = result(game);
  return (
    <li>
      <p>
        <b>
          {GAME_TITLES[game.rules.game]} {game.assisted && <span class="pill">Assisted</span>}
        </b>
        <span class="muted">{facts(game)}</span>
      </p>
      <p data-won={outcome === "Won" || undefined}>
        <b>{outcome}</b>
        <span class="muted">{points}</span>
      </p>
      <div>
        {!over && <LinkButton href={`/table/${id}`}>Resume</LinkButton>}
        {over && game.level === "deals" && <LinkButton href={`/deal/${id}`}>Result</LinkButton>}
        {rounds > 0 && (
          <>
            <LinkButton href={reviewPage(id, over ? 0 : rounds - 1)}>Review</LinkButton>
            <LinkButton
              variant="quiet"
              href={`/api/history/${id}/record`}
              download
              aria-label="Download"
              title="Download"
            >
              <Download size={18} />
            </LinkButton>
          </>
        )}
        <Button variant="quiet" aria-label="Delete" title="Delete" onClick={onDelete}>
          <Trash2 size={18} />
        </Button>
      </div>
    </li>
  );
}

interface DeleteProps {
  game: PastGame;
  onClose: () => void;
  onGone: () => void;
}

function DeleteDialog({ game, onClose, onGone }: DeleteProps) {
  const [problem, setProblem] = useState<string>();
  const forget = () => deleteGame(game.id).then(onGone, (error) => setProblem(error.message));
  return (
    <Dialog
      title="Delete this game?"
      onClose={onClose}
      actions={
        <>
          <Problem message={problem} />
          <Button onClick={onClose}>Keep it</Button>
          <Button variant="primary" onClick={forget}>
            Delete for good
          </Button>
        </>
      }
    >
      <p>
        {GAME_TITLES[game.rules.game]} · {facts(game)}
      </p>
      <p class="muted">
        It leaves your history and your statistics.
        {game.level === "friends" && " Your friends keep it, but you give up your seat."}
      </p>
    </Dialog>
  );
}

export function HistoryScreen() {
  const [skip, setSkip] = useState(0);
  const { value: page, problem, reload } = useLoaded(useCallback(() => getHistory(skip), [skip]));
  const [importing, setImporting] = useState(false);
  const [doomed, setDoomed] = useState<PastGame>();
  const count = page?.count ?? 0;

  function onGone(): void {
    setDoomed(undefined);
    if (skip && page?.games.length === 1) setSkip(skip - PAGE_SIZE);
    reload();
  }

  return (
    <Shell title="History">
      <Problem message={problem} onRetry={reload} />
      <div class="toolbar">
        <p class="muted" role="status">
          {page && `${count.toLocaleString("en-GB")} ${count === 1 ? "game" : "games"}`}
        </p>
        <Button onClick={() => setImporting(true)}>
          <Upload size={18} /> Import
        </Button>
        {count > 0 && (
          <LinkButton href="/api/history/export" download>
            <Download size={18} /> Export all
          </LinkButton>
        )}
      </div>
      {page && !count && <p class="panel">Your games will be here once you have played one.</p>}
      {count > 0 && (
        <ul class="past-games">
          {page?.games.map((game) => (
            <Row key={game.id} game={game} onDelete={() => setDoomed(game)} />
          ))}
        </ul>
      )}
      {count > PAGE_SIZE && (
        <div class="toolbar">
          <p class="muted">
            Page {skip / PAGE_SIZE + 1} of {Math.ceil(count / PAGE_SIZE)}
          </p>
          <Button disabled={!skip} onClick={() => setSkip(skip - PAGE_SIZE)}>
            Newer
          </Button>
          <Button disabled={skip + PAGE_SIZE >= count} onClick={() => setSkip(skip + PAGE_SIZE)}>
            Older
          </Button>
        </div>
      )}
      {importing && <ImportDialog onImported={reload} onClose={() => setImporting(false)} />}
      {doomed && (
        <DeleteDialog game={doomed} onClose={() => setDoomed(undefined)} onGone={onGone} />
      )}
    </Shell>
  );
}
