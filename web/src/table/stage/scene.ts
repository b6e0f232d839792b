import type { Snapshot } from "../../net/wire";
import type { Step } from "../frames";
import type { Layout } from "../geometry/layout";
import type { SeatPlace } from "../geometry/ring";

/** What every part of the stage is drawn from. */
export interface Scene {
  snapshot: Snapshot;
  step: Step;
  layout: Layout;
}

/** You sit at the bottom, and a watcher looks over the first seat's shoulder. */
export function chairOf({ you, seats }: Snapshot, seat: number): number {
  return (seat - (you ?? 0) + seats.length) % seats.length;
}

export function placeOf({ snapshot, layout }: Scene, seat: number): SeatPlace {
  return layout.places[chairOf(snapshot, seat)] as SeatPlace;
}

export const waveOf = ({ trick }: Snapshot, seat: number) =>
  trick?.waves.findIndex((wave) => wave.includes(seat)) ?? -1;

export type Timing = "done" | "now" | "later";

export function timingOf({ trick }: Snapshot, wave: number): Timing {
  const current = trick?.wave ?? Number.POSITIVE_INFINITY;
  if (wave === current) return "now";
  return wave < current ? "done" : "later";
}
