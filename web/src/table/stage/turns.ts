/**
 * The parts of the stage take turns to be drawn, as many in each frame as the device has time for.
 * A whole table in one frame keeps a slow phone from answering a tap.
 */

import { clamp } from "../geometry/rect";

/** How much work each kind of part is, in the order in which they are drawn. */
const LOADS = { held: 1, seat: 2, middle: 4, words: 2 };
export type Part = keyof typeof LOADS;
const ORDER = Object.keys(LOADS);

/** Even on a slow device, a frame has room for any one part. */
const LEAST_ROOM = Math.max(...Object.values(LOADS));
/** Enough to draw everything at once. */
const MOST_ROOM = 64;
/** How long the parts of one frame should take to build and lay out. Painting takes as long again. */
const BATCH_MS = 4;

const waiting = new Map<() => void, Part>();
let room = LEAST_ROOM;
let drawing = false;

export function afterNextFrame(then: () => void): void {
  requestAnimationFrame(() => setTimeout(then));
}

function drawSome(): void {
  drawing = waiting.size > 0;
  if (!drawing) return;
  const began = performance.now();
  let taken = 0;
  const queue = [...waiting].sort(([, a], [, b]) => ORDER.indexOf(a) - ORDER.indexOf(b));
  for (const [draw, part] of queue) {
    if (taken + LOADS[part] > room) break;
    taken += LOADS[part];
    waiting.delete(draw);
    draw();
  }
  // Once they have rendered, lay them out too: a tap can then come between this and the painting.
  queueMicrotask(() => {
    document.body.getBoundingClientRect();
    const ms = Math.max(performance.now() - began, 1);
    room = clamp(LEAST_ROOM, (taken * BATCH_MS) / ms, MOST_ROOM);
  });
  afterNextFrame(drawSome);
}

/** Call `draw` when its turn comes. Returns the undo. */
export function awaitTurn(part: Part, draw: () => void): () => void {
  waiting.set(draw, part);
  if (!drawing) afterNextFrame(drawSome);
  drawing = true;
  return () => void waiting.delete(draw);
}

/** Whether some part is still to be drawn. A hidden tab has no frames to wait for. */
export const isDrawing = () => drawing && !document.hidden;
