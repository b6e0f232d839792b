/** The seats around the table, with the largest cards at which nothing touches anything else. */

import { CARD_RATIO } from "../../cards/Card";
import { around, bottom, clamp, inside, middle, overlap, type Rect, right } from "./rect";
import type { Chair } from "./seating";

/** How far the wave badge and the tags reach beyond a card. */
const REACH = { top: 6, side: 20, bottom: 11 };
const TAG_WIDTH = 98;
const SMALL_CARD = 56;
const GAP = 2;
const FAN = { w: 124, h: 62 };
const NOTE = { w: 300, h: 84 };

export interface SeatPlace {
  card: Rect;
  /** The card with its badge and tags. */
  footprint: Rect;
  plate: Rect;
  /** Where the seat's unplayed cards lie, if they have a place of their own. */
  fan?: Rect;
}

export interface Ring {
  places: SeatPlace[];
  /** Free felt between the seats. */
  centre: Rect;
  /** The same, and your own place too: free while no trick is in play. */
  clearing: Rect;
  /** The lighter felt under a gathered trick. Its middle is the table's. */
  oval: Rect;
  gathered: boolean;
}

export interface RingPlan {
  area: Rect;
  chairs: Chair[];
  plate: { w: number; h: number };
  /** Where a name that sits apart from its card goes. */
  apart?: Rect;
  widest: number;
  /** The greatest distance from the centre to a side seat's card. */
  reach: number;
  /** The least height of the centre, in card heights; 0 if nothing is shown there. */
  centre: number;
  /** Gather the cards in the middle, as on a real table, and keep the names outside the oval. */
  gathered: boolean;
}

function footprintOf(card: Rect): Rect {
  const w = Math.max(TAG_WIDTH, card.w + 2 * REACH.side);
  const h = card.h + REACH.top + REACH.bottom;
  return { x: middle(card).x - w / 2, y: card.y - REACH.top, w, h };
}

function plateOf(plan: RingPlan, [u, v, side]: Chair, footprint: Rect, oval: Rect): Rect {
  const { w, h } = plan.plate;
  const { x, y } = middle(footprint);
  if (side === "apart" && plan.apart) return plan.apart;
  const gap = plan.gathered ? 30 : GAP;
  if (side === "above") return { x: x - w / 2, y: footprint.y - gap - h, w, h };
  if (side === "below") return { x: x - w / 2, y: bottom(footprint) + gap, w, h };
  if (plan.gathered) {
    return around({ x: middle(oval).x + u * (oval.w / 2 + w / 2 + 24), y: y + FAN.h / 2 }, w, h);
  }
  const left = side === "left" ? footprint.x - GAP - w : right(footprint) + GAP;
  return { x: left, y: y - h / 2 + (Math.trunc(v) * (footprint.h - h)) / 2, w, h };
}

function fanOf([u, v]: Chair, plate: Rect): Rect | undefined {
  const { x, y } = middle(plate);
  if (u !== 0) return { x: x - FAN.w / 2, y: plate.y - 12 - FAN.h, ...FAN };
  return v < 0 ? { x: right(plate) + 16, y: y - FAN.h / 2, ...FAN } : undefined;
}

/** The felt below the top row of cards, above `floor`, and between the other seats. */
function feltAbove(floor: number, plan: RingPlan, places: SeatPlace[], ceiling: number): Rect {
  const axis = middle(plan.area).x;
  const topRow = places.filter((_, index) => plan.chairs[index]?.[1] === -1);
  const y = Math.max(ceiling, ...topRow.map(({ footprint }) => bottom(footprint))) + 4;
  const h = floor - 4 - y;
  const band = { ...plan.area, y, h };
  const beside = places
    .flatMap(({ footprint, plate }) => [footprint, plate])
    .filter((rect) => overlap(rect, band) && right(rect) < axis);
  const x = Math.max(plan.area.x, ...beside.map(right)) + GAP;
  return { x, y, w: 2 * (axis - x), h };
}

/** Room for the pass's note: right across the table if the other seats leave that much. */
function clearingAbove(floor: number, plan: RingPlan, places: SeatPlace[], ceiling: number): Rect {
  const between = feltAbove(floor, plan, places, ceiling);
  const others = places.slice(1).flatMap(({ footprint, plate }) => [footprint, plate]);
  const y = Math.max(...others.map(bottom));
  return between.w < NOTE.w && floor - y >= NOTE.h ? { ...plan.area, y, h: floor - y } : between;
}

function ringOf(plan: RingPlan, width: number): Ring {
  const { area, chairs, plate, gathered } = plan;
  const height = width * CARD_RATIO;
  const cell = footprintOf({ x: 0, y: 0, w: width, h: height });
  const named = (side: string) => chairs.some((chair) => chair[2] === side);
  const nameRoom = plate.h + (gathered ? 38 : GAP);
  const top = area.y + REACH.top + height / 2 + (named("above") ? nameRoom : 0);
  const low = bottom(area) - REACH.bottom - height / 2 - (named("below") ? nameRoom : 0);
  const margin = named("left") ? cell.w / 2 + GAP + plate.w : Math.max(cell.w, plate.w) / 2;
  const rx = gathered ? cell.w + 4 : Math.min(plan.reach, area.w / 2 - margin);
  const ry = Math.min((low - top) / 2, gathered ? cell.h / 2 + 14 : height * 1.9);
  const hub = { x: middle(area).x, y: (top + low) / 2 };
  const oval = around(hub, Math.min(620, area.w - 2 * plate.w - 64), 2 * ry + height + 40);
  const places = chairs.map((chair) => {
    const [u, v, side] = chair;
    // When room is short, a side seat's card and name are centred together, at its arrow's expense.
    const drop = v === 0 && side === "above" && width < SMALL_CARD ? nameRoom / 2 : 0;
    const card = around({ x: hub.x + u * rx, y: hub.y + v * ry + drop }, width, height);
    const footprint = footprintOf(card);
    const name = plateOf(plan, chair, footprint, oval);
    return { card, footprint, plate: name, fan: gathered ? fanOf(chair, name) : undefined };
  });
  const ceiling = hub.y - ry - height / 2;
  const centre = feltAbove(hub.y + ry - height / 2 - REACH.top, plan, places, ceiling);
  const clearing = gathered ? oval : clearingAbove(hub.y + ry + height / 2, plan, places, ceiling);
  return { places, oval, gathered, centre, clearing };
}

function isClear(plan: RingPlan, { places, centre }: Ring, width: number): boolean {
  const rects = places
    .flatMap(({ footprint, plate, fan }) => [footprint, plate, ...(fan ? [fan] : [])])
    .filter((rect) => rect !== plan.apart);
  const centreHeight =
    plan.centre && clamp(centre.w < 260 ? 62 : 52, plan.centre * width * CARD_RATIO, 92);
  return (
    centre.h >= centreHeight &&
    centre.w >= 112 &&
    rects.every((a, i) => inside(a, plan.area) && !rects.slice(0, i).some((b) => overlap(a, b)))
  );
}

/** The ring with the largest cards that fit, or undefined if they would be under `narrowest`. */
export function fitRing(plan: RingPlan, narrowest: number): Ring | undefined {
  for (let width = plan.widest; width >= narrowest; width -= 2) {
    const ring = ringOf(plan, width);
    if (isClear(plan, ring, width)) return ring;
  }
  return undefined;
}
