/** Your choice of cards, from the first tap until the server's snapshot shows it. */

import { useEffect, useState } from "preact/hooks";
import { handOrder } from "../../cards/names";
import type { TableConnection } from "../../net/connection";
import type { Snapshot } from "../../net/wire";
import type { Director, NumberedFrame } from "../director";
import type { Extras } from "../extensions";
import { isYourMove, TEMPO, withChoice } from "../frames";
import type { Point } from "../geometry/rect";

export const PASS_SIZE = 3;
const REFUSAL_MS = 3500;
/** Your cards set off before the table answers: both in one frame is too much for a slow phone. */
const HEAD_START_MS = 80;

export interface Held {
  /** Tells two copies of a card apart. */
  key: string;
  card: string;
  /** Why it cannot be chosen, or null if it can. */
  whyNot: string | null;
  dimmed: boolean;
  lifted: boolean;
  received: boolean;
  highlighted: boolean;
}

interface Sent {
  position: string;
  cards: string[];
  /** Where on the stage the card left from. */
  from?: Point;
  /** The serial of the first frame that shows the choice; unset until the server has answered. */
  shownAt?: number;
}

interface Inputs {
  table: TableConnection;
  director: Director;
  frame: NumberedFrame;
  extras: Extras;
  /** Take no choice while the screen is behind the server. */
  patient: boolean;
  say: (text: string) => void;
}

/** Each card of the hand in order, with the number of copies of it that come before. */
function arranged({ hand }: Snapshot) {
  const order = handOrder(hand.map(({ card }) => card));
  const sorted = hand.toSorted((a, b) => order(a.card, b.card));
  return sorted.map((held, index) => ({
    ...held,
    copy: index - sorted.findIndex(({ card }) => card === held.card),
  }));
}

const copies = (cards: string[] | undefined, card: string) =>
  cards?.filter((other) => other === card).length ?? 0;

export function useChoice({ table, director, frame, extras, patient, say }: Inputs) {
  const latest = table.snapshot.value ?? frame.snapshot;
  const { position } = latest;
  const [picked, setPicked] = useState({ position, keys: [] as string[] });
  const [sent, setSent] = useState<Sent | null>(null);
  const [refusal, setRefusal] = useState<{ position: string; text: string } | null>(null);

  useEffect(() => {
    const timer = setTimeout(() => setRefusal(null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const unanswered = sent !== null && sent.shownAt === undefined;
  const assumed =
    sent?.position === frame.snapshot.position &&
    frame.serial < (sent.shownAt ?? Number.POSITIVE_INFINITY) &&
    isYourMove(frame.snapshot);
  const snapshot = assumed ? withChoice(frame.snapshot, sent.cards) : frame.snapshot;
  const passing = snapshot.phase === "passing";
  const lifted = picked.position === position ? picked.keys : [];

  /** Judged on the latest snapshot, so that a quick player need not wait for the animations. */
  function whyNot(card: string): string | null {
    const held = latest.hand.find((other) => other.card === card);
    if (extras.hold) return "Read the note first, then go on";
    const behind = latest.phase !== snapshot.phase || (patient && frame.serial < director.serial);
    if (!held || behind || (patient && !isYourMove(snapshot))) return "It is not your turn";
    if (unanswered && sent.position === position) return "You have already chosen";
    const barred = extras.only && !extras.only.includes(card);
    return held.why_not ?? (barred ? "Choose one of the bright cards this time" : null);
  }

  const justReceived = snapshot.hand.length === snapshot.tricks_in_round ? snapshot.received : [];
  const hand = arranged(snapshot).map(({ card, copy, why_not }): Held => {
    const key = `${card}${copy}`;
    return {
      key,
      card,
      whyNot: whyNot(card),
      dimmed: isYourMove(snapshot) && (why_not !== null || extras.only?.includes(card) === false),
      lifted: lifted.includes(key),
      received: copy < copies(justReceived, card),
      highlighted: copy < copies(extras.highlight, card),
    };
  });

  function refuse(text: string): void {
    setRefusal({ position, text });
    say(text);
  }

  function lift(keys: string[]): void {
    setRefusal(null);
    setPicked({ position, keys });
  }

  /** Works from the latest state, since a second tap can come before the first is drawn. */
  function toggle(key: string): void {
    setRefusal(null);
    setPicked((now) => {
      const keys = now.position === position ? now.keys : [];
      const others = keys.filter((other) => other !== key);
      return { position, keys: keys.includes(key) ? others : [...keys, key] };
    });
  }

  async function send(cards: string[], from?: Point): Promise<void> {
    const choice = { position, cards, from };
    director.linger(HEAD_START_MS * TEMPO[snapshot.pace]);
    lift([]);
    setSent(choice);
    const answer = await table.send(
      passing
        ? { type: "pass", position, cards }
        : { type: "play", position, card: cards[0] ?? "" },
    );
    const shownAt = answer.type === "done" ? director.serial : 0;
    setSent((current) => (current === choice ? { ...choice, shownAt } : current));
    if (answer.type === "refused" && answer.code !== "stale") refuse(answer.message);
  }

  /** Only a tap wants confirming. */
  const wouldPlay = (held: Held, tapped: boolean) =>
    held.whyNot === null && !passing && (held.lifted || !tapped);

  /** A click, a key, a drop or a tap. */
  function choose(held: Held, from: Point, tapped: boolean): void {
    if (held.whyNot !== null) refuse(held.whyNot);
    else if (passing) toggle(held.key);
    else if (wouldPlay(held, tapped)) send([held.card], from);
    else lift([held.key]);
  }

  const raised = hand.filter((held) => held.lifted).map(({ card }) => card);
  const canPass = passing && raised.length === PASS_SIZE;
  return {
    /** The frame's snapshot, with your choice in it even before the server has answered. */
    snapshot,
    hand,
    raised,
    playedFrom: sent?.cards[0] === snapshot.chosen ? sent.from : undefined,
    refusal: refusal?.position === position ? refusal.text : undefined,
    choose,
    wouldPlay,
    lower: () => lift([]),
    pass: canPass ? () => send(raised) : undefined,
    refuse,
  };
}

export type Choice = ReturnType<typeof useChoice>;
