export interface Point {
  x: number;
  y: number;
}

/** A box on the stage, by its top left corner. */
export interface Rect extends Point {
  w: number;
  h: number;
}

export const right = (rect: Rect) => rect.x + rect.w;
export const bottom = (rect: Rect) => rect.y + rect.h;
export const middle = (rect: Rect): Point => ({ x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 });
export const clamp = (low: number, value: number, high: number) =>
  Math.max(low, Math.min(value, high));

export function around({ x, y }: Point, w: number, h: number): Rect {
  return { x: x - w / 2, y: y - h / 2, w, h };
}

export function grow(rect: Rect, by: number): Rect {
  return around(middle(rect), rect.w + 2 * by, rect.h + 2 * by);
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < right(b) && b.x < right(a) && a.y < bottom(b) && b.y < bottom(a);
}

export function inside(inner: Rect, outer: Rect): boolean {
  const { x, y, w, h } = grow(outer, 0.5);
  return inner.x >= x && inner.y >= y && right(inner) <= x + w && bottom(inner) <= y + h;
}

export const px = (length: number) => `${Math.round(length)}px`;

/** The style that puts an element at `rect`. */
export function place({ x, y, w, h }: Rect) {
  return { left: px(x), top: px(y), width: px(w), height: px(h) };
}

/** The offset that the animations in motion.css travel from, or to. */
export function journey(here: Point, there: Point) {
  return { "--dx": px(there.x - here.x), "--dy": px(there.y - here.y) };
}
