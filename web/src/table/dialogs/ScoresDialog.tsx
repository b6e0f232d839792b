import { Moon } from "lucide-preact";
import type { Snapshot } from "../../net/wire";
import { describeOptions } from "../../rules/words";
import { Dialog } from "../../ui/Dialog";
import { isOver } from "../frames";
import { figure, signed } from "../words";

/** Every round so far, a column for each seat. */
export function ScoresDialog({ snapshot, onClose }: { snapshot: Snapshot; onClose: () => void }) {
  const { seats, results, rules } = snapshot;
  const columns = [...seats.keys()];
  return (
    <Dialog title="Scores" onClose={onClose} wide={seats.length > 5}>
      <table class="scores scores-history">
        <thead>
          <tr>
            <th scope="col">Round</th>
            {seats.map(({ name }, seat) => (
              <th key={columns[seat]} scope="col" title={name}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...results.entries()].map(([round, { scores, shooter }]) => (
            <tr key={round}>
              <th scope="row">{round + 1}</th>
              {columns.map((seat) => (
                <td key={seat}>
                  {figure(scores[seat] ?? 0)}
                  {seat === shooter && <Moon size={12} role="img" aria-label="shot the moon" />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {columns.map((seat) => (
              <td key={seat}>{figure(seats[seat]?.total ?? 0)}</td>
            ))}
          </tr>
          {!isOver(snapshot) && (
            <tr class="muted">
              <th scope="row">Now</th>
              {columns.map((seat) => (
                <td key={seat}>{signed(seats[seat]?.points ?? 0)}</td>
              ))}
            </tr>
          )}
        </tfoot>
      </table>
      <p class="table-notes muted">{describeOptions(rules.options)[0]} The lowest total wins.</p>
    </Dialog>
  );
}
