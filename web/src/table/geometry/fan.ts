/** Where the cards of your hand lie. */

import { CARD_RATIO, FULL_FACE_WIDTH } from "../../cards/Card";
import { bottom, clamp, type Rect, right } from "./rect";

/** Room above the hand for a lifted card, and below it for a sunken one. */
const LIFT = 16;
const SINK = 10;
/** The least of a card's width that may show, and as much as a thumb likes. */
export const TIGHT = 24;
export const EASY = 39;
/** Rows may be this close, if that keeps each suit in one of them. */
const SNUG = 32;
/** The shorter of two rows has at least this share of the hand, or they look lopsided. */
const LEAST_SHARE = 0.3;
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
  /** It lies over the row above. */
  overlaps: boolean;
  /** Too little of it shows for more than its index. */
  covered: boolean;
  /** Its lower corner is under another card. */
  tucked: boolean;
}

export function fitsOneRow(count: number, room: number, width: number, step: number): boolean {
  return width + (count - 1) * step <= room;
}

/** The height that a hand needs, with `shown` of each row but the last in view. */
export function handHeight(width: number, rows: number, shown = ROW_SHOWN): number {
  return LIFT + width * CARD_RATIO * (1 + (rows - 1) * shown) + SINK;
}

function evenly(count: number, rows: number): number[] {
  return Array.from({ length: rows }, (_, row) => Math.ceil((count - row) / rows));
}

/** The size and spacing of the cards in rows of these lengths. */
function inRows(area: HandArea, lengths: number[]) {
  const rows = lengths.length;
  const gaps = Math.max(...lengths) - 1;
  const byHeight = (area.h - LIFT - SINK) / CARD_RATIO / (1 + (rows - 1) * ROW_SHOWN);
  const byWidth = Math.min(area.w - gaps * TIGHT, area.w / (1 + gaps * INDEX));
  const width = Math.floor(Math.min(area.widest, byHeight, byWidth) + 0.01);
  const centred = 2 * Math.min(area.axis - area.x, right(area) - area.axis);
  const room = fitsOneRow(gaps + 1, centred, width, EASY) ? centred : area.w;
  const step = Math.min(width + 4, Math.floor((room - width) / Math.max(gaps, 1)));
  return { lengths, width, step };
}

/** Two rows, parted between suits if that costs little room. */
function inTwoRows(area: HandArea, suits: string[]) {
  const count = suits.length;
  const even = inRows(area, evenly(count, 2));
  const parted = [...suits.keys()]
    .filter((index) => suits[index] !== suits[index - 1])
    .filter((index) => Math.min(index, count - index) >= LEAST_SHARE * count)
    .sort((a, b) => Math.abs(2 * a - count) - Math.abs(2 * b - count))
    .map((index) => inRows(area, [index, count - index]))[0];
  return parted?.width === even.width && parted.step >= Math.min(even.step, SNUG) ? parted : even;
}

/** One row if it is easy to tap, or else two; three only when two do not fit across. */
function arrange(area: HandArea, suits: string[]) {
  const single = inRows(area, [suits.length]);
  if (single.step >= EASY && single.width >= SMALLEST) return single;
  const stacked = [inTwoRows(area, suits), inRows(area, evenly(suits.length, 3))];
  const worthwhile = Math.max(SMALLEST, single.width * 0.72);
  return stacked.find(({ width }) => width >= worthwhile) ?? single;
}

/** A spot for each card of a sorted hand, given their suits. */
export function fan(area: HandArea, suits: string[]): HandSpot[] {
  const { lengths, width: w, step } = arrange(area, suits);
  const h = w * CARD_RATIO;
  const last = lengths.length - 1;
  const pitch = Math.min(h + LIFT, (area.h - LIFT - SINK - h) / Math.max(last, 1));
  const spare = area.h - LIFT - SINK - h - last * pitch;
  return lengths.flatMap((length, row) => {
    const span = w + (length - 1) * step;
    const left = clamp(area.x, area.axis - span / 2, right(area) - span);
    const y = bottom(area) - SINK - spare / 2 - h - (last - row) * pitch;
    return Array.from({ length }, (_, column) => {
      const card = { x: left + column * step, y, w, h };
      const shown = {
        ...card,
        w: column === length - 1 ? w : Math.min(w, step),
        h: row === last ? h : Math.min(h, pitch),
      };
      const share = Math.min(shown.w / w, shown.h / h);
      const tucked = share < 0.95;
      const covered = w < FULL_FACE_WIDTH ? tucked : share < 0.6;
      return { card, shown, covered, tucked, overlaps: row > 0 && pitch < h };
    });
  });
}
