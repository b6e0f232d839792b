import { BellRing, Bot, MessageCircle, Pause, Play, Users, WifiOff } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Command, TableConnection } from "../net/connection";
import type { SeatState, Snapshot } from "../net/wire";
import type { Extras, Tool } from "../table/extensions";
import type { Frame } from "../table/frames";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Chat } from "./Chat";
import { Countdown } from "./Countdown";
import { mutedAt, setMuted } from "./muting";
import { SeatAnswer } from "./People";
import { PeopleDialog } from "./PeopleDialog";
import { useNews } from "./useNews";
import { useWakeLock } from "./useWakeLock";
import "./news.css";

/** How many lines have come since the chat was last open. */
function useUnread(table: TableConnection, open: boolean): number {
  const [unread, setUnread] = useState(0);
  useEffect(() => {
    if (open) return setUnread(0);
    return table.listen((message) => {
      if (message.type !== "chat" || message.replace) return;
      const heard = message.lines.filter(({ member }) => !mutedAt(table.table).includes(member));
      setUnread((count) => count + heard.length);
    });
  }, [table, open]);
  return unread;
}

function isAwaited({ seats, phase }: Snapshot, seat: number): boolean {
  const { level, status, ready, stand_in: standIn } = seats[seat] ?? {};
  return level === null && !standIn && (phase === "round_over" ? !ready : status === "choosing");
}

function Absence({ seat }: { seat?: SeatState }) {
  if (!seat?.away) return null;
  const [Icon, words] = seat.stand_in ? [Bot, "Away: a computer stands in"] : [WifiOff, "Away"];
  return (
    <span class="absence" role="img" aria-label={words} title={words}>
      <Icon size={14} />
    </span>
  );
}

/** Under a summary: when the next round begins, or who can begin another game. */
function WhatFollows({ snapshot, deadline }: { snapshot: Snapshot; deadline: number | null }) {
  const { phase, company, next_table: next } = snapshot;
  const host = company?.members.find(({ id }) => id === company.host && id !== company.me);
  if (phase === "round_over" && deadline !== null) {
    return (
      <p class="friends-follows muted">
        The next round is dealt in <Countdown deadline={deadline} label="Time left:" />
      </p>
    );
  }
  if (phase !== "game_over" || !host || next) return null;
  return (
    <p class="friends-follows muted">
      <bdi>{host.name}</bdi> can start a rematch: stay here to join it.
    </p>
  );
}

/** What a table of friends adds to the table screen. */
export function useFriends(table: TableConnection, frame: Frame): Extras {
  const snapshot = table.snapshot.value ?? frame.snapshot;
  const { company, clock_ms: clock, next_table: next, paused, phase, seats, you } = snapshot;
  const [opened, setOpened] = useState<"chat" | "people">();
  const [justWatching, setJustWatching] = useState(false);
  const unread = useUnread(table, opened === "chat");
  const { news, show } = useNews(table);
  const deadline = useMemo(() => (clock === null ? null : performance.now() + clock), [snapshot]);
  useEffect(() => {
    if (next && mutedAt(table.table).length) setMuted(next, mutedAt(table.table));
  }, [next]);
  useWakeLock(company !== null && !paused && phase !== "game_over");
  if (!company) return {};

  async function send(command: Command): Promise<boolean> {
    const answer = await table.send(command);
    if (answer.type === "refused") show(answer.message);
    return answer.type === "done";
  }

  const onClose = () => setOpened(undefined);
  const openChat = () => setOpened("chat");
  const hosting = company.me === company.host && phase !== "game_over";
  const asking = hosting ? company.members.filter(({ wants_seat }) => wants_seat !== null) : [];
  const [first] = asking;
  const maySit =
    you === null &&
    phase !== "game_over" &&
    seats.some(({ level }) => level) &&
    company.members.some(({ id, wants_seat }) => id === company.me && wants_seat === null);
  const seeSeats = () => {
    setJustWatching(true);
    setOpened("people");
  };
  const togglePause = () => send({ type: "configure", paused: !paused });
  const nudge: Tool = {
    label: "Nudge",
    icon: BellRing,
    key: "n",
    disabled: !seats.some((_, seat) => seat !== you && isAwaited(snapshot, seat)),
    onClick: async () => (await send({ type: "nudge" })) && show("Nudged."),
  };
  const pause = { label: paused ? "Resume" : "Pause", icon: paused ? Play : Pause };

  return {
    tools: [
      { label: "Chat", icon: MessageCircle, key: "k", count: unread, onClick: openChat },
      { label: "People", icon: Users, count: asking.length, onClick: () => setOpened("people") },
    ],
    menu: hosting ? [nudge, { ...pause, onClick: togglePause }] : [nudge],
    seatMark: (seat) => (
      <>
        <Absence seat={seats[seat]} />
        {deadline !== null && phase !== "round_over" && isAwaited(snapshot, seat) && (
          <Countdown deadline={deadline} label="Time left:" />
        )}
      </>
    ),
    summaryActions: (
      <>
        <WhatFollows snapshot={snapshot} deadline={deadline} />
        <Button onClick={openChat}>Chat{unread ? ` (${unread})` : ""}</Button>
      </>
    ),
    overlay: (
      <>
        <aside class="friends-news" aria-label="From the other people" aria-live="polite">
          {news && opened !== "chat" && <div>{news}</div>}
          {first && !opened && (
            <div>
              <p>
                <bdi>{first.name}</bdi> asks for {seats[first.wants_seat ?? 0]?.name}’s seat.
              </p>
              <SeatAnswer member={first.id} send={send} />
            </div>
          )}
          {maySit && !justWatching && !opened && (
            <div>
              <p>Want to play?</p>
              <Button variant="quiet" onClick={() => setJustWatching(true)}>
                Just watch
              </Button>
              <Button variant="primary" onClick={seeSeats}>
                Choose a seat
              </Button>
            </div>
          )}
          {paused && hosting && !opened && (
            <div>
              <p>The game is paused.</p>
              <Button variant="primary" onClick={togglePause}>
                Resume
              </Button>
            </div>
          )}
        </aside>
        {opened === "chat" && (
          <Dialog title="Chat" onClose={onClose}>
            <Chat table={table} autofocus />
          </Dialog>
        )}
        {opened === "people" && (
          <PeopleDialog table={table} snapshot={snapshot} company={company} onClose={onClose} />
        )}
      </>
    ),
  };
}
