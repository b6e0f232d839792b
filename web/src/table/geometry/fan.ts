/** Where the cards of your hand lie. */

import { CARD_RATIO } from "../../cards/Card";
import { bottom, clamp, type Rect, right } from "./rect";

/** Room above the hand for a lifted card, and below it for a sunken one. */
const LIFT = 16;
const SINK = 10;
/** The least of a card's width that may show, and as much as a thumb likes. */
export const TIGHT = 24;
export const EASY = 39;
/** How much of a card's height shows behind the next row, at the least. */
const ROW_SHOWN = 0.68;
const SMALLEST = 52;
/** The share of a small face's width that its index takes. */
const INDEX = 0.36;

export interface HandArea extends Rect {
  widest: number;
  /** The hand is centred on this x for as long as there is room. */
  axis: number;
}

export interface HandSpot {
  card: Rect;
  /** The part of the card that no other covers. */
  shown: Rect;
  row: number;
}

export function fitsOneRow(count: number, room: number, width: number, step: number): boolean {
  return width + (count - 1) * step <= room;
}

/** The height that a hand needs, with `shown` of each row but the last in view. */
export function handHeight(width: number, rows: number, shown = ROW_SHOWN): number {
  return LIFT + width * CARD_RATIO * (1 + (rows - 1) * shown) + SINK;
}

function inRows(area: HandArea, count: number, rows: number) {
  const gaps = Math.ceil(count / rows) - 1;
  const byHeight = (area.h - LIFT - SINK) / CARD_RATIO / (1 + (rows - 1) * ROW_SHOWN);
  const byWidth = Math.min(area.w - gaps * TIGHT, area.w / (1 + gaps * INDEX));
  const width = Math.floor(Math.min(area.widest, byHeight, byWidth) + 0.01);
  const centred = 2 * Math.min(area.axis - area.x, right(area) - area.axis);
  const room = fitsOneRow(gaps + 1, centred, width, EASY) ? centred : area.w;
  return { rows, width, step: Math.min(width + 4, Math.floor((room - width) / Math.max(gaps, 1))) };
}

/** One row if it is easy to tap, or else two; three only when two do not fit across. */
function arrange(area: HandArea, count: number) {
  const single = inRows(area, count, 1);
  if (single.step >= EASY && single.width >= SMALLEST) return single;
  const stacked = [inRows(area, count, 2), inRows(area, count, 3)];
  const worthwhile = Math.max(SMALLEST, single.width * 0.72);
  return stacked.find(({ width }) => width >= worthwhile) ?? single;
}

export function fan(area: HandArea, count: number): HandSpot[] {
  const { rows, width: w, step } = arrange(area, count);
  const h = w * CARD_RATIO;
  const perRow = Math.ceil(count / rows);
  const pitch = Math.min(h + LIFT, (area.h - LIFT - SINK - h) / Math.max(rows - 1, 1));
  const spare = area.h - LIFT - SINK - h - (rows - 1) * pitch;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const column = index % perRow;
    const length = Math.min(perRow, count - row * perRow);
    const span = w + (length - 1) * step;
    const x = clamp(area.x, area.axis - span / 2, right(area) - span) + column * step;
    const y = bottom(area) - SINK - spare / 2 - h - (rows - 1 - row) * pitch;
    return {
      row,
      card: { x, y, w, h },
      shown: {
        x,
        y,
        w: column === length - 1 ? w : Math.min(w, step),
        h: row === rows - 1 ? h : Math.min(h, pitch),
      },
    };
  });
}
