import { Crown, Flag, Moon, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { TableConnection } from "../../net/connection";
import type { Snapshot } from "../../net/wire";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { explanations, figure, nameOf, ordinal, plural, signed, verdict } from "../words";

interface Props {
  table: TableConnection;
  snapshot: Snapshot;
  actions: ComponentChildren;
  onClose: () => void;
  onRefused: (message: string) => void;
}

function Onward({ table, snapshot, onClose, onRefused }: Omit<Props, "actions">) {
  const { phase, position, you, company, next_table: next, tag } = snapshot;
  async function send(command: Parameters<TableConnection["send"]>[0]) {
    onClose();
    const answer = await table.send(command);
    if (answer.type === "refused" && answer.code !== "stale") onRefused(answer.message);
  }
  if (phase === "round_over") {
    return (
      <Button
        variant="primary"
        autofocus
        onClick={you === null ? onClose : () => send({ type: "ready", position })}
      >
        {you === null ? "Keep watching" : "Next round"}
      </Button>
    );
  }
  const mayRematch = !tag && (!company || company.me === company.host);
  return (
    <>
      <LinkButton href="/">Home</LinkButton>
      {next ? (
        <LinkButton variant="primary" autofocus href={`/table/${next}`}>
          Go to the next game
        </LinkButton>
      ) : (
        mayRematch && (
          <Button variant="primary" autofocus onClick={() => send({ type: "rematch" })}>
            Play again
          </Button>
        )
      )}
    </>
  );
}

/** A picture of the figures beside it. */
function Race({ total, score, target }: { total: number; score: number; target: number }) {
  const gained = Math.max(score, 0);
  const width = (points: number) => ({ width: `${(100 * Math.max(points, 0)) / target}%` });
  return (
    <span class="race" role="img" aria-label={`${figure(total)} of ${target}`}>
      <span style={width(total - gained)} />
      <span style={width(Math.min(gained, total))} />
    </span>
  );
}

function YourPlace({ snapshot, totals }: { snapshot: Snapshot; totals: number[] }) {
  const yours = totals[snapshot.you ?? -1];
  if (yours === undefined || snapshot.phase !== "game_over") return null;
  const ahead = totals.filter((total) => total < yours).length;
  const Icon = ahead ? Flag : Trophy;
  const place = ahead ? `You finish ${ordinal(ahead)} of ${totals.length}` : "First place";
  return (
    <p class="your-place" data-won={!ahead || undefined}>
      <Icon size={28} /> {place}, with {plural(yours, "point")}.
    </p>
  );
}

/** How a round, or the whole game, came out. */
export function SummaryDialog({ actions, ...props }: Props) {
  const { snapshot, onClose } = props;
  const result = snapshot.results.at(-1);
  if (!result) return null;
  const { scores, totals, shooter } = result;
  const standings = [...totals.entries()].sort(([, a], [, b]) => a - b);
  const target = Number(snapshot.rules.options.target);
  const round = `Round ${snapshot.round + 1}`;
  return (
    <Dialog
      title={snapshot.phase === "game_over" ? verdict(snapshot) : `${round} is over`}
      onClose={onClose}
      actions={
        <>
          {actions}
          <Onward {...props} />
        </>
      }
    >
      <div class="table-notes">
        <YourPlace snapshot={snapshot} totals={totals} />
        {explanations(snapshot, result).map((line) => (
          <p key={line} class="table-note">
            {line}
          </p>
        ))}
      </div>
      <table class="scores scores-standings">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col" class="race-cell">
              Towards {target}
            </th>
            <th scope="col">{round}</th>
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(([seat, total]) => (
            <tr key={seat} data-yours={seat === snapshot.you || undefined}>
              <th scope="row">
                <bdi>{nameOf(snapshot, seat)}</bdi>
                {snapshot.winners.includes(seat) && (
                  <Crown size={16} role="img" aria-label="winner" />
                )}
              </th>
              <td class="race-cell">
                <Race total={total} score={scores[seat] ?? 0} target={target} />
              </td>
              <td>
                {seat === shooter && <Moon size={14} role="img" aria-label="shot the moon" />}
                {signed(scores[seat] ?? 0)}
              </td>
              <td>{figure(total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
