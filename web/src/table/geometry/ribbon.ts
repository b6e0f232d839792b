/** The ribbon that shows the order of play, from each seat's card to the next one's. */

import { around, middle, overlap, type Point, px } from "./rect";
import type { Ring } from "./ring";

const ARROW = 18;
const SAMPLES = Array.from({ length: 39 }, (_, index) => (index + 1) / 40);

export interface Link {
  path: string;
  /** Left out where cards and names leave no room for one. */
  arrow?: Point & { degrees: number };
}

/** The corner that a link bends round: the one farther from the table's centre. */
function bend(from: Point, to: Point, hub: Point): Point {
  if (px(from.x) === px(to.x) || px(from.y) === px(to.y)) {
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  }
  const outward = Math.abs(from.x - hub.x) > Math.abs(to.x - hub.x);
  return outward ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
}

function along(from: Point, via: Point, to: Point, t: number) {
  const mix = (a: Point, b: Point) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
  const [a, b] = [mix(from, via), mix(via, to)];
  return { ...mix(a, b), degrees: (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI };
}

/** One link for each place, leading to the place after it. */
export function ribbonOf({ places, oval }: Ring): Link[] {
  const obstacles = places.flatMap(({ card, footprint, plate }) => [
    { ...footprint, x: card.x, w: card.w },
    plate,
  ]);
  return places.map(({ card }, index) => {
    const from = middle(card);
    const to = middle(places[(index + 1) % places.length]?.card ?? card);
    const via = bend(from, to, middle(oval));
    const free = SAMPLES.map((t) => along(from, via, to, t)).filter(
      (point) => !obstacles.some((rect) => overlap(around(point, ARROW, ARROW), rect)),
    );
    return {
      path: `M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`,
      arrow: free[Math.floor(free.length / 2)],
    };
  });
}
