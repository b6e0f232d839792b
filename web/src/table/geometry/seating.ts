/** Who sits where, clockwise from you: x and y from -1 to 1, and the side that the name is on. */

export type Side = "above" | "below" | "left" | "right" | "apart";
export type Chair = [u: number, v: number, name: Side];

const MIRRORED: Partial<Record<Side, Side>> = { left: "right", right: "left" };

/** A whole table, from your chair, those up its left side, and the one opposite if there is one. */
function chairs(seats: number, yours: Side, left: Chair[]): Chair[] {
  const opposite: Chair[] = seats % 2 ? [] : [[0, -1, "above"]];
  const others = left.map(([u, v, name]): Chair => [-u, v, MIRRORED[name] ?? name]).reverse();
  return [[0, 1, yours], ...left, ...opposite, ...others];
}

// biome-ignore format: one table a line
const TALL: Record<number, Chair[]> = {
  3: [[-0.8, -1, "above"]],
  4: [[-1, 0, "above"]],
  5: [[-1, 0.3, "below"], [-0.55, -1, "above"]],
  6: [[-1, 0.55, "below"], [-1, -0.55, "above"]],
  7: [[-1, 1, "below"], [-1, 0, "above"], [-0.55, -1, "above"]],
  8: [[-1, 1, "below"], [-1, 0, "above"], [-1, -1, "above"]],
};

// biome-ignore format: one table a line
const WIDE: Record<number, Chair[]> = {
  3: [[-1, -0.7, "left"]],
  4: [[-1, 0, "left"]],
  5: [[-1, 0.25, "left"], [-0.42, -1, "above"]],
  6: [[-1, 0.72, "left"], [-1, -0.72, "left"]],
  7: [[-0.6, 1, "left"], [-1, 0, "left"], [-0.36, -1, "above"]],
  8: [[-0.6, 1, "left"], [-1, 0, "left"], [-0.6, -1, "left"]],
};

export const tallSeating = (seats: number) => chairs(seats, "below", TALL[seats] ?? []);
export const wideSeating = (seats: number, yours: Side) => chairs(seats, yours, WIDE[seats] ?? []);
