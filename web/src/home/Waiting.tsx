import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { giveUpTable } from "../net/api";
import type { WaitingGame } from "../net/wire";
import { GAME_TITLES } from "../rules/words";
import { plural } from "../table/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import "./waiting.css";

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

function gameName({ rules, friends }: WaitingGame): string {
  return `${GAME_TITLES[rules.game]} game${friends ? " with friends" : ""}`;
}

function standing({ started, round, trick, place, total }: WaitingGame): string {
  if (!started) return "Not dealt yet";
  const position = `Round ${round + 1}, trick ${trick + 1}`;
  if (round === 0) return position;
  return `${position} · You are ${PLACES[place - 1]} with ${plural(total, "point")}`;
}

function Row({ game, onGone }: { game: WaitingGame; onGone: () => void }) {
  const { route } = useLocation();
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string>();
  const verb = game.friends ? "Leave" : "Discard";
  const giveUp = () => giveUpTable(game.id).then(onGone, (error) => setProblem(error.message));

  return (
    <li>
      <p>
        <b>{gameName(game)}</b>
        <span class="muted">{asking ? `${verb} it for good?` : standing(game)}</span>
      </p>
      <Button variant="quiet" onClick={() => setAsking(!asking)}>
        {asking ? "Keep" : verb}
      </Button>
      <Button onClick={asking ? giveUp : () => route(`/table/${game.id}`)}>
        {asking ? `Yes, ${verb.toLowerCase()}` : "Continue"}
      </Button>
      <Problem message={problem} />
    </li>
  );
}

/** The game last left unfinished, and a way to the others. */
export function Waiting({ games, onChange }: { games: WaitingGame[]; onChange: () => void }) {
  const { route } = useLocation();
  const [listed, setListed] = useState(false);
  const latest = games[0];
  if (!latest) return null;

  return (
    <>
      <section class="home-waiting">
        <div>
          <h2>Your {gameName(latest)} is waiting</h2>
          <p>{standing(latest)}</p>
        </div>
        <Button variant="quiet" onClick={() => setListed(true)}>
          {games.length > 1 ? `All ${games.length} games` : "Manage"}
        </Button>
        <Button onClick={() => route(`/table/${latest.id}`)}>
          Continue game <ChevronRight size={18} />
        </Button>
      </section>
      {listed && (
        <Dialog title="Unfinished games" onClose={() => setListed(false)} wide>
          <ul class="waiting-list">
            {games.map((game) => (
              <Row key={game.id} game={game} onGone={onChange} />
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
