/**
 * Where everything lies, from the stage's size and the kind of table alone, so that nothing shifts
 * during a round. Each shape of screen lists its plans, most generous first; the first whose trick
 * is large enough is used.
 */

import type { GameName } from "../../net/wire";
import { EASY, fitsOneRow, type HandArea, handHeight, TIGHT } from "./fan";
import { bottom, clamp, type Rect } from "./rect";
import { type Link, ribbonOf } from "./ribbon";
import { fitRing, type Ring, type RingPlan } from "./ring";
import { tallSeating, wideSeating } from "./seating";

export interface TableKind {
  game: GameName;
  seats: number;
  /** The cards in a full hand; 0 for a watcher. */
  dealt: number;
}

interface Furniture {
  /** Names sit in pills with a portrait, and there is room for longer words. */
  roomy: boolean;
  strip?: Rect;
  prompt: Rect;
  hand: HandArea;
}

export interface Layout extends Furniture, Ring {
  /** The stage is laid out at this size and then magnified by `scale`. */
  w: number;
  h: number;
  scale: number;
  links: Link[];
}

interface Plan extends Furniture {
  ring: RingPlan;
  narrowest: number;
}

const PLAIN_PLATE = { w: 114, h: 32 };
const PILL_PLATE = { w: 212, h: 48 };
const TINY_CARD = 36;
const EDGE = 6;

function tallRing(area: Rect, { game, seats }: TableKind, widest: number): RingPlan {
  return {
    area,
    chairs: tallSeating(seats),
    plate: PLAIN_PLATE,
    widest,
    reach: 230,
    centre: game === "classic" ? 0 : 0.95,
    gathered: false,
  };
}

/** Portrait: the strip, the seats, the prompt and the hand, one under another. */
function tallPlans(w: number, h: number, kind: TableKind): Plan[] {
  const room = w - 2 * EDGE;
  const [big, step, apart] = w >= 560 ? [92, 32, 0.7] : [74, EASY, 1.1];
  const rows = fitsOneRow(kind.dealt, room, big, step) ? 1 : 2;
  const fewest = fitsOneRow(kind.dealt, room, 56, TIGHT) ? 1 : 2;
  const options: [strip: boolean, hand: number, narrowest: number][] = [
    [true, handHeight(big, rows, apart), big * 0.86],
    [true, handHeight(big * 0.88, rows), big * 0.8],
    [true, handHeight(big * 0.79, rows), big * 0.75],
    [false, handHeight(big * 0.79, rows), big * 0.72],
    [false, handHeight(56, fewest), TINY_CARD],
  ];
  return options.map(([stripped, wanted, narrowest]) => {
    const height = kind.dealt ? wanted : EDGE;
    const hand = { x: EDGE, y: h - height, w: room, h: height, widest: big, axis: w / 2 };
    const prompt = { x: EDGE, y: hand.y - 46, w: room, h: 42 };
    const strip =
      stripped && kind.game === "cleaving" ? { x: EDGE, y: EDGE, w: room, h: 42 } : undefined;
    const y = (strip ? bottom(strip) : 0) + EDGE;
    const area = { x: EDGE, y, w: room, h: prompt.y - EDGE - y };
    const widest = big - (kind.seats > 6 ? 10 : 0);
    return { roomy: false, strip, prompt, hand, narrowest, ring: tallRing(area, kind, widest) };
  });
}

/** A phone on its side: the seats on the left, and the hand under the right thumb. */
function sidePlans(w: number, h: number, kind: TableKind): Plan[] {
  const room = clamp(262, Math.min(w * 0.44, w - 378), 420);
  const x = w - EDGE - room;
  const height = kind.dealt ? Math.min(h - 72, handHeight(74, 2, 1.1) + 20) : h / 2 - 30;
  const hand = { x, y: h - height, w: room, h: height, widest: 74, axis: x + room / 2 };
  const prompt = { x, y: hand.y - 62, w: room, h: 58 };
  const area = { x: EDGE, y: 3, w: x - 2 * EDGE, h: h - 6 };
  return [{ roomy: false, prompt, hand, narrowest: TINY_CARD, ring: tallRing(area, kind, 74) }];
}

/** A desktop: names outside the ring of cards, and yours beside the hand. */
function widePlans(w: number, h: number, { game, seats, dealt }: TableKind): Plan[] {
  const roomy = w >= 1120;
  const plate = roomy ? PILL_PLATE : PLAIN_PLATE;
  const left = plate.w + 28;
  const room = w - left - 16;
  const options: [strip: boolean, hand: number, narrowest: number][] = [
    [true, 96, 70],
    [true, 84, 66],
    [false, 84, 60],
    [false, 66, TINY_CARD],
  ];
  return options.map(([stripped, widest, narrowest]) => {
    const rows = fitsOneRow(dealt, room, widest, widest * 0.36) ? 1 : 2;
    const height = dealt ? handHeight(widest, rows) + 4 : EDGE;
    const hand = { x: left, y: h - height, w: room, h: height, widest, axis: w / 2 };
    const prompt = { x: 16, y: hand.y - 50, w: w - 32, h: 46 };
    const strip = stripped && game === "cleaving" ? { x: 16, y: 12, w: w - 32, h: 48 } : undefined;
    const y = (strip ? bottom(strip) : 0) + 10;
    const gathered = game === "classic" && seats <= 4;
    const ring = {
      area: { x: 12, y, w: w - 24, h: prompt.y - (gathered ? 16 : 8) - y },
      chairs: wideSeating(seats, dealt ? "apart" : "below"),
      plate,
      apart: { x: 16, y: hand.y + (height - plate.h) / 2, ...plate },
      widest: seats > 6 ? 82 : 104,
      reach: seats > 6 ? 370 : 320,
      centre: game === "classic" ? 0 : 0.8,
      gathered,
    };
    return { roomy, strip, prompt, hand, narrowest, ring };
  });
}

function plansFor(w: number, h: number, kind: TableKind): Plan[] {
  if (w >= 760 && h >= 470 && w > h * 1.1) return widePlans(w, h, kind);
  return w > h * 1.3 ? sidePlans(w, h, kind) : tallPlans(w, h, kind);
}

/** Large screens magnify the table; one too small for any plan shrinks it until one fits. */
export function layOut(width: number, height: number, kind: TableKind): Layout {
  const [fullWidth, fullHeight] = width > height * 1.1 ? [1280, 744] : [600, 860];
  const largest = Math.max(1, Math.min(width / fullWidth, height / fullHeight));
  for (let scale = largest; ; scale *= 0.95) {
    const [w, h] = [Math.max(width, 100) / scale, Math.max(height, 100) / scale];
    for (const { ring: plan, narrowest, ...furniture } of plansFor(w, h, kind)) {
      const ring = fitRing(plan, narrowest);
      if (ring) return { w, h, scale, ...furniture, ...ring, links: ribbonOf(ring) };
    }
  }
}
