import {
  BookOpen,
  CalendarDays,
  ChartNoAxesColumn,
  type LucideIcon,
  Puzzle,
  SlidersHorizontal,
  Users,
} from "lucide-preact";

export interface Tile {
  href: string;
  icon: LucideIcon;
  title: string;
  note: string;
}

/** The row at the foot of the start screen: one line for each tile. */
export const TILES: Tile[] = [
  { href: "/learn", icon: BookOpen, title: "Learn", note: "Guided lessons" },
  { href: "/friends", icon: Users, title: "Play with friends", note: "Invite with a link" },
  { href: "/daily", icon: CalendarDays, title: "Daily deal", note: "Same cards for all" },
  { href: "/statistics", icon: ChartNoAxesColumn, title: "Statistics", note: "History and trends" },
  { href: "/puzzle", icon: Puzzle, title: "Puzzle", note: "A hidden word" },
  { href: "/?open=custom", icon: SlidersHorizontal, title: "Custom game", note: "Seats and rules" },
];
