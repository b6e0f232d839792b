import { useState } from "preact/hooks";
import type { TableConnection } from "../net/connection";
import type { Company, Snapshot } from "../net/wire";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Field";
import { Problem } from "../ui/Problem";
import { describeHosting, HostFields } from "./HostFields";
import { Invite } from "./Invite";
import { LeaveButton } from "./LeaveButton";
import { People } from "./People";
import { useCommand } from "./useCommand";

interface Props {
  table: TableConnection;
  snapshot: Snapshot;
  company: Company;
  onClose: () => void;
}

const PARTS = [
  ["seats", "Seats"],
  ["invite", "Invite"],
  ["table", "Table"],
] as const;

/** During a game: who is here, the invitation, and the host's controls. */
export function PeopleDialog({ table, snapshot, company, onClose }: Props) {
  const { send, problem } = useCommand(table);
  const [part, setPart] = useState<(typeof PARTS)[number][0]>("seats");
  const { seats, pace, paused, phase } = snapshot;
  const stage = phase === "game_over" ? "over" : "playing";
  const hosting = company.me === company.host && stage !== "over";

  return (
    <Dialog
      title="People"
      onClose={onClose}
      actions={
        <>
          <Problem message={problem} />
          <LeaveButton table={table.table} />
        </>
      }
    >
      <div class="fields">
        <Choice
          class="friends-parts"
          label="Show"
          options={PARTS}
          value={part}
          onChange={setPart}
        />
        {part === "seats" && (
          <People table={table.table} seats={seats} company={company} send={send} stage={stage} />
        )}
        {part === "invite" && <Invite company={company} send={send} />}
        {part === "table" && hosting && (
          <>
            <Switch
              label="Pause"
              checked={paused}
              onChange={(paused) => send({ type: "configure", paused })}
            />
            <Switch
              label={phase === "round_over" ? "End the game now" : "End the game after this round"}
              checked={company.last_round}
              onChange={(last_round) => send({ type: "configure", last_round })}
            />
            <HostFields company={company} pace={pace} send={send} />
          </>
        )}
        {part === "table" && !hosting && <p>{describeHosting(company, pace).join(" ")}</p>}
      </div>
    </Dialog>
  );
}
