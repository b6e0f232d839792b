/** The outlines of a card's face, 240 by 336 and centred on 0,0. */

import { RANK_STROKES, STAR, SUIT_SHAPES } from "./glyphs";
import { JOKER, suitOf } from "./names";

type Spot = [x: number, y: number];

const pair = (y: number): Spot[] => [
  [-36, y],
  [36, y],
];
const CORNERS = [...pair(-88), ...pair(88)];
const SIX = [...CORNERS, ...pair(0)];
const EIGHT = [...CORNERS, ...pair(-29), ...pair(29)];
const column = (...ys: number[]) => ys.map((y): Spot => [0, y]);

const PIPS: Record<string, Spot[]> = {
  A: column(0),
  2: column(-88, 88),
  3: column(-88, 0, 88),
  4: CORNERS,
  5: [...CORNERS, ...column(0)],
  6: SIX,
  7: [...SIX, ...column(-44)],
  8: [...SIX, ...column(-44, 44)],
  9: [...EIGHT, ...column(0)],
  T: [...EIGHT, ...column(-58, 58)],
};

/** The width of a rank's strokes, as a share of its height. */
const PEN = 0.118;

/**
 * A glyph moved to x,y and `height` high; a negative height turns it upside down. The numbers are
 * worked out here because each `transform` on the page adds to the cost of every frame.
 */
function placed(glyph: string, x: number, y: number, height: number): string {
  const scale = height / 1000;
  return glyph.replace(/([MLCA])([^A-Z]+)/g, (_, command: string, rest: string) => {
    const numbers = (rest.match(/-?\d+/g) ?? []).map(Number);
    const [radius = 0, , ...flags] = command === "A" ? numbers.splice(0, 5) : [];
    const arc = radius ? [...Array(2).fill(radius * Math.abs(scale)), ...flags] : [];
    const points = numbers.map((number, index) => number * scale + (index % 2 ? y : x));
    return command + [...arc, ...points].map((number) => +number.toFixed(3)).join(" ");
  });
}

function draw(card: string, simple: boolean, covered: boolean, tucked: boolean) {
  const shape = SUIT_SHAPES[suitOf(card)] ?? STAR;
  const rank = card.charAt(0);
  const [x, size] = simple ? [-70, 88] : [-86, 68];
  const top = -150 + size / 2;
  let [strokes, fills] = ["", ""];
  for (const side of simple || covered || tucked ? [1] : [1, -1]) {
    const inCorner = (glyph: string, x: number, y: number, height: number) =>
      placed(glyph, side * x, side * y, side * height);
    if (card === JOKER) fills += inCorner(STAR, x + 2, top - 4, size * 0.75);
    else {
      strokes += inCorner(RANK_STROKES[rank] ?? "", x, top, size);
      fills += inCorner(shape, x, top + size * 1.04, size * 0.78);
    }
  }
  if (!covered) fills += simple ? placed(shape, 42, 62, 118) : middle(card, shape);
  return { strokes, pen: PEN * size, fills };
}

function middle(card: string, shape: string): string {
  if (card === JOKER) return placed(STAR, 0, -28, 120);
  const size = card.startsWith("A") ? 96 : 35;
  const spots = PIPS[card.charAt(0)] ?? [];
  return spots.map(([x, y]) => placed(shape, x, y, y > 0 ? -size : size)).join("");
}

const drawn = new Map<string, ReturnType<typeof draw>>();

/**
 * A simple face is an index and one large pip, a covered one is its index alone, and a tucked one
 * has no lower index.
 */
export function faceOf(card: string, simple: boolean, covered = false, tucked = false) {
  const key = `${card} ${simple} ${covered} ${tucked}`;
  const face = drawn.get(key) ?? draw(card, simple, covered, tucked);
  drawn.set(key, face);
  return face;
}
