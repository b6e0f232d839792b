import { SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableConnection } from "../net/connection";
import type { ChatLine } from "../net/wire";
import { tidyName } from "../settings/store";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import { mutedAt } from "./muting";
import { useCommand } from "./useCommand";
import "./chat.css";

const LINE_LENGTH = 300;

/** The chat, without those whom this browser has muted. */
function heardLines(table: TableConnection): ChatLine[] {
  const muted = mutedAt(table.table);
  return table.chat.value.filter(({ member }) => !muted.includes(member));
}

export function Line({ line }: { line: ChatLine }) {
  return (
    <p class="chat-line">
      <b>
        <bdi>{line.name}</bdi>
      </b>{" "}
      <bdi>{line.text}</bdi>
    </p>
  );
}

export function Chat({ table, autofocus }: { table: TableConnection; autofocus?: boolean }) {
  const lines = heardLines(table);
  const { send, problem } = useCommand(table);
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    // A frame later, because a dialog has no size until it has opened.
    requestAnimationFrame(() => log.current?.scrollTo(0, log.current.scrollHeight));
  }, [lines.at(-1)?.number]);

  async function say(event: Event): Promise<void> {
    event.preventDefault();
    const input = field.current;
    const text = tidyName(input?.value ?? "");
    if (!input || !text) return;
    input.value = "";
    if (!(await send({ type: "say", text }))) input.value ||= text;
  }

  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={log} class="chat-log" role="log" aria-label="Messages" tabIndex={0}>
        {lines.map((line) => (
          <Line key={line.number} line={line} />
        ))}
        {!lines.length && <p class="muted">No messages yet.</p>}
      </div>
      <Problem message={problem} />
      <form onSubmit={say}>
        <input
          ref={field}
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          enterkeyhint="send"
          autofocus={autofocus}
          maxLength={LINE_LENGTH}
        />
        <Button type="submit" aria-label="Send">
          <SendHorizontal size={18} />
        </Button>
      </form>
    </div>
  );
}
