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

/** What a table of friends adds to the table screen. */
export function useFriends(table: TableConnection, frame: Frame): Extras {
  const snapshot = table.snapshot.value ?? frame.snapshot;
  const { company, clock_ms: clock, next_table: next, paused, phase, seats, you } = snapshot;
  const [opened, setOpened] = useState<"chat" | "people">();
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
        {deadline !== null && phase === "round_over" && (
          <Countdown deadline={deadline} label="Next round in" />
        )}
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
