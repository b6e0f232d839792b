import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Snapshot } from "../net/wire";
import { news } from "./narration";
import { playSounds } from "./sounds";

const LINES_KEPT = 12;

function createAnnouncer() {
  const lines = signal<{ id: number; text: string }[]>([]);
  let nextId = 0;
  return {
    /** Each line is a new element, so that the same words are spoken again when asked for twice. */
    say(text: string): void {
      if (text) lines.value = [...lines.peek(), { id: nextId++, text }].slice(-LINES_KEPT);
    },
    Log: () => (
      <div class="visually-hidden" role="log" aria-label="What has happened" aria-live="polite">
        {lines.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    ),
  };
}

/** Tell the ear what the eye sees, in speech and sound. `Log` must be on the page. */
export function useAnnouncer(shown: Snapshot) {
  const announcer = useMemo(createAnnouncer, []);
  const previous = useRef<Snapshot | undefined>(undefined);
  useLayoutEffect(() => {
    announcer.say(news(previous.current, shown));
    if (previous.current) playSounds(previous.current, shown);
    previous.current = shown;
  }, [announcer, shown]);
  return announcer;
}
