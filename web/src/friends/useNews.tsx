import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableConnection } from "../net/connection";
import type { Company, ServerMessage, Snapshot } from "../net/wire";
import { playNudge } from "../table/sounds";
import { Line } from "./Chat";
import { mutedAt } from "./muting";

const SHOWN_MS = 5000;

/** What has changed among the people, if it is worth a line. */
function change(before: Company, now: Company): string | undefined {
  const missingFrom = (company: Company) => (member: { id: number }) =>
    !company.members.some(({ id }) => id === member.id);
  const came = now.members.find(missingFrom(before));
  const went = before.members.find(missingFrom(now));
  const host = now.members.find(({ id }) => id === now.host);
  const [was, is] = [before, now].map(({ members }) => members.find(({ id }) => id === now.me));
  if (now.host !== before.host)
    return now.host === now.me ? "You are the host now." : `${host?.name} is the host now.`;
  if (came) return `${came.name} is watching.`;
  if (went) return `${went.name} has left.`;
  if (now.last_round !== before.last_round)
    return now.last_round
      ? "The host has made this the last round."
      : "The game goes on after all.";
  if (was?.wants_seat != null && is?.wants_seat === null)
    return is.seat === null ? "You are still watching." : "You have a seat.";
  return undefined;
}

function standIn(before: Snapshot, now: Snapshot): string | undefined {
  const seat = now.seats.find(
    ({ level, stand_in }, index) => !level && stand_in !== before.seats[index]?.stand_in,
  );
  if (seat?.stand_in) return `${seat.name} is away, so a computer stands in.`;
  return seat && !seat.away ? `${seat.name} is back.` : undefined;
}

/** The latest thing said or done at the table, for a few seconds. */
export function useNews(table: TableConnection) {
  const [news, setNews] = useState<{ content: ComponentChildren }>();
  const seen = useRef(table.snapshot.peek());
  const show = (content: ComponentChildren) => setNews({ content });

  function hear(message: ServerMessage): void {
    const muted = mutedAt(table.table);
    if (message.type === "chat" && !message.replace) {
      const line = message.lines.at(-1);
      if (line && line.member !== seen.current?.company?.me && !muted.includes(line.member))
        show(<Line line={line} />);
    } else if (message.type === "nudged" && !muted.includes(message.member)) {
      show(`${message.name} is waiting for you.`);
      playNudge();
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    } else if (message.type === "snapshot" && message.company) {
      const before = seen.current;
      const words =
        before?.company && (change(before.company, message.company) ?? standIn(before, message));
      seen.current = message;
      if (words) show(words);
    }
  }

  useEffect(() => table.listen(hear), [table]);
  useEffect(() => {
    const timer = news && setTimeout(() => setNews(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);

  return { news: news?.content, show };
}
