/**
 * The parts of the stage take turns to be drawn, as many in each frame as the device has time for.
 * A whole table in one frame keeps a slow phone from answering a tap.
 */

/** The kinds of part, in the order in which they are drawn. */
const ORDER = ["held", "seat", "middle", "words"] as const;
export type Part = (typeof ORDER)[number];

/** No further part is begun once a frame's have taken this long. Painting takes as long again. */
const BATCH_MS = 7;

const waiting = new Map<() => void, Part>();
let drawing = false;

export function afterNextFrame(then: () => void): void {
  requestAnimationFrame(() => setTimeout(then));
}

async function drawSome(): Promise<void> {
  drawing = waiting.size > 0;
  if (!drawing) return;
  afterNextFrame(drawSome);
  const until = performance.now() + BATCH_MS;
  const queue = [...waiting].sort(([, a], [, b]) => ORDER.indexOf(a) - ORDER.indexOf(b));
  for (const [draw] of queue) {
    waiting.delete(draw);
    draw();
    // Let it render, and lay it out: that is most of its cost, and the clock must see it.
    await Promise.resolve();
    document.body.getBoundingClientRect();
    if (performance.now() >= until) break;
  }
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
