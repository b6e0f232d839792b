/** Arrow keys move through the hand, and a keyboard player's focus is kept on a useful card. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isForTable } from "../useShortcuts";

const isChoosable = (card: Element) => card.getAttribute("aria-disabled") !== "true";

/** The card that a key leads to from the one at `index`, which is -1 from outside the hand. */
function destination(key: string, cards: HTMLElement[], index: number): HTMLElement | undefined {
  const after = [...cards.slice(index + 1), ...cards.slice(0, index + 1)];
  const before = index < 0 ? cards : [...cards.slice(index), ...cards.slice(0, index)];
  return {
    ArrowRight: after[0],
    ArrowLeft: before.at(-1),
    ArrowDown: after.find(isChoosable),
    ArrowUp: before.findLast(isChoosable),
    Home: cards[0],
    End: cards.at(-1),
  }[key];
}

export function useHandKeys(hand: RefObject<HTMLElement | null>, canChoose: boolean): void {
  const byKeyboard = useRef(false);
  const couldChoose = useRef(false);
  const cards = () => [...(hand.current?.querySelectorAll("button") ?? [])];

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      byKeyboard.current = true;
      if (!isForTable(event)) return;
      // Holding Enter down must not play card after card.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      const all = cards();
      const next = destination(event.key, all, all.indexOf(event.target as HTMLButtonElement));
      if (!next) return;
      event.preventDefault();
      next.focus();
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", onKey, { signal });
    addEventListener("pointerdown", () => (byKeyboard.current = false), { signal });
    // The key that opened this screen was pressed before anything here listened.
    byKeyboard.current = document.querySelector(":focus-visible") !== null;
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    const turnBegan = canChoose && !couldChoose.current;
    couldChoose.current = canChoose;
    if (!byKeyboard.current) return;
    const all = cards();
    const focused = document.activeElement;
    const stranded = turnBegan && all.some((card) => card === focused && !isChoosable(card));
    if (focused === document.body || stranded) (all.find(isChoosable) ?? all[0])?.focus();
  });
}
