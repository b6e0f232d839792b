import { BookOpen, type LucideIcon, SlidersHorizontal } from "lucide-preact";

export interface Tile {
  href: string;
  icon: LucideIcon;
  title: string;
  note: string;
}

/** The row at the foot of the start screen: one line for each tile. */
export const TILES: Tile[] = [
  { href: "/learn", icon: BookOpen, title: "Learn", note: "Guided lessons" },
  { href: "/?open=custom", icon: SlidersHorizontal, title: "Custom game", note: "Seats and rules" },
];
