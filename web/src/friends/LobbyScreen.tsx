import { useState } from "preact/hooks";
import { HelpDialog } from "../help/HelpDialog";
import { getCatalogue } from "../net/api";
import type { TableConnection } from "../net/connection";
import type { Lobby } from "../net/wire";
import { capitalised, describeOptions, GAME_TITLES } from "../rules/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { Chat } from "./Chat";
import { describeHosting, HostFields } from "./HostFields";
import { Invite } from "./Invite";
import { LeaveButton } from "./LeaveButton";
import { People } from "./People";
import { RulesDialog } from "./RulesDialog";
import { useCommand } from "./useCommand";
import "./lobby.css";

function count(number: number, one: string, many: string): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** A table of friends before its first deal. */
export function LobbyScreen({ table, lobby }: { table: TableConnection; lobby: Lobby }) {
  const { rules, seats, pace, company } = lobby;
  const { value: catalogue } = useLoaded(getCatalogue);
  const { send, problem } = useCommand(table);
  const [opened, setOpened] = useState<"rules" | "help">();
  const onClose = () => setOpened(undefined);
  const hosting = company.me === company.host;
  const host = company.members.find(({ id }) => id === company.host)?.name;
  const levels = seats.flatMap(({ level }) => level ?? []);
  const people = count(seats.length - levels.length, "person", "people");
  const seated = `${people} and ${count(levels.length, "computer player", "computer players")}`;

  return (
    <Page title={`${GAME_TITLES[rules.game]} for ${rules.players}`} wide>
      <div class="lobby" data-guest={!hosting || undefined}>
        <div>
          <section class="panel lobby-invite">
            <h2>Invite</h2>
            <Invite company={company} send={send} />
          </section>
          <section class="panel lobby-chat">
            <h2>Chat</h2>
            <Chat table={table} />
          </section>
        </div>
        <section class="panel lobby-seats">
          <h2>Seats</h2>
          <People {...lobby} send={send} stage="lobby" levels={catalogue?.levels} />
          <div class="lobby-leave">
            <LeaveButton table={table.table} />
          </div>
        </section>
        <section class="panel lobby-game">
          <h2>Game</h2>
          <div class="fields">
            <ul class="muted">
              {[
                ...describeOptions(rules.options),
                ...(hosting ? [] : describeHosting(company, pace)),
              ].map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
            <div class="lobby-buttons">
              {hosting && <Button onClick={() => setOpened("rules")}>Change game</Button>}
              <Button onClick={() => setOpened("help")}>How to play</Button>
            </div>
            {hosting && catalogue && levels.length > 0 && (
              <Choice
                label="Computer players"
                options={catalogue.levels.map((level) => [level, capitalised(level)] as const)}
                value={new Set(levels).size === 1 ? (levels[0] ?? "") : ""}
                onChange={(level) => send({ type: "configure", level })}
              />
            )}
            {hosting && <HostFields company={company} pace={pace} send={send} />}
          </div>
        </section>
      </div>
      <div class="lobby-bar">
        <Problem message={problem ?? table.trouble.value?.message} />
        <p role="status">
          {table.state.value === "reconnecting" ? (
            "Reconnecting…"
          ) : hosting ? (
            seated
          ) : (
            <>
              Waiting for <bdi>{host}</bdi> to start
            </>
          )}
        </p>
        {hosting && (
          <Button variant="primary" onClick={() => send({ type: "start" })}>
            Start game
          </Button>
        )}
      </div>
      {opened === "rules" && catalogue && (
        <RulesDialog table={table} catalogue={catalogue} rules={rules} onClose={onClose} />
      )}
      {opened === "help" && <HelpDialog rules={rules} onClose={onClose} />}
    </Page>
  );
}
