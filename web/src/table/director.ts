/** Queues the frames of incoming snapshots, and says which is on screen. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { TableConnection } from "../net/connection";
import type { Snapshot } from "../net/wire";
import { type Frame, framesBetween, goesBack } from "./frames";
import { isDrawing } from "./stage/turns";

/** More than two tricks behind, catching up matters more than showing each card. */
const LONGEST_QUEUE = 40;
const RECHECK_MS = 16;

/** A frame, with the count of snapshots that had arrived when it was made. */
export type NumberedFrame = Frame & { serial: number };

export class Director {
  readonly shown = signal<NumberedFrame | null>(null);
  serial = 0;
  private queue: NumberedFrame[] = [];
  private latest: Snapshot | undefined;
  /** The frame on screen has had its time. */
  private spent = true;

  receive(snapshot: Snapshot): void {
    const before = this.latest;
    const serial = ++this.serial;
    this.latest = snapshot;
    const undone = before && goesBack(before, snapshot);
    const frames: Frame[] = undone
      ? [{ snapshot, step: "rest", ms: 0 }]
      : framesBetween(before, snapshot);
    this.queue.push(...frames.map((frame) => ({ ...frame, serial })));
    // Timers crawl in a hidden tab, and its title must still say when it is your turn.
    if (undone || document.hidden || this.queue.length > LONGEST_QUEUE) this.skip();
    else if (this.spent) this.advance();
  }

  /** Move on, now or as soon as there is another frame. */
  advance(): void {
    // Frames that take no time are not drawn, but an extension may want to hold a finished trick.
    const next = this.queue.findIndex(
      (frame, index) => frame.ms > 0 || frame.step === "won" || index === this.queue.length - 1,
    );
    this.spent = next < 0;
    const frame = this.queue.splice(0, next + 1).at(-1);
    if (frame) this.shown.value = frame;
  }

  /** Go straight to the latest snapshot. */
  skip(): void {
    this.queue = this.queue.slice(-1);
    this.advance();
  }

  /** Go to the latest snapshot, and show no later one for `ms`. */
  linger(ms: number): void {
    this.skip();
    const frame = this.shown.peek();
    if (!frame || !ms) return;
    this.shown.value = { ...frame, ms };
    this.hold();
  }

  /** Keep the frame on screen until the next `advance`. */
  hold(): void {
    this.spent = false;
  }
}

export function useDirector(table: TableConnection): Director {
  const director = useMemo(() => new Director(), [table]);
  useLayoutEffect(
    () => table.listen((message) => message.type === "snapshot" && director.receive(message)),
    [table, director],
  );
  return director;
}

/** Leave each frame on screen for its time, until all of it is drawn, and while it is held. */
export function usePlayback(director: Director, frame: Frame, held: boolean): void {
  const due = useMemo(() => performance.now() + frame.ms, [frame]);
  useLayoutEffect(() => {
    if (held) return director.hold();
    let timer = setTimeout(function moveOn() {
      if (isDrawing()) timer = setTimeout(moveOn, RECHECK_MS);
      else if (director.shown.peek() === frame) director.advance();
    }, due - performance.now());
    return () => clearTimeout(timer);
  }, [director, frame, due, held]);
}
