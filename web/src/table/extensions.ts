/** How other features add to the table screen without the table knowing them. */

import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useCoach } from "../coach/useCoach";
import { useFriends } from "../friends/useFriends";
import type { TableConnection } from "../net/connection";
import type { Frame } from "./frames";

/** A button in the toolbar or the menu. */
export interface Tool {
  label: string;
  icon: LucideIcon;
  onClick: () => void;
  disabled?: boolean;
  /** A single-key shortcut, in lower case. It appears in the list of shortcuts. */
  key?: string;
  /** A number to show on it, such as that of unread messages. */
  count?: number;
}

export interface Extras {
  tools?: Tool[];
  menu?: Tool[];
  /** A panel beside the table, or above it on a small screen. The table shrinks to make room. */
  aside?: ComponentChildren;
  /** Dialogs and other things that take no room. */
  overlay?: ComponentChildren;
  /** Shown in place of the prompt: two short lines at most. */
  notice?: ComponentChildren;
  /** Of the legal cards, only these may be chosen. */
  only?: string[];
  /** Cards in the hand to point out. */
  highlight?: string[];
  /** Keep this frame on screen until this turns false. */
  hold?: boolean;
  /** An icon or a few characters to show after a seat's name. */
  seatMark?: (seat: number) => ComponentChildren;
  /** More buttons for the summary of a round or a game. */
  summaryActions?: ComponentChildren;
}

/** A hook. It is given the frame on screen, which may be behind `table.snapshot`. */
export type Extension = (table: TableConnection, frame: Frame) => Extras;

/** One line for each feature. Where two give a single value, the later one wins. */
export const EXTENSIONS: Extension[] = [useCoach, useFriends];

export function combine(all: Extras[]): Extras {
  const last = <Key extends keyof Extras>(key: Key) => all.findLast((one) => one[key])?.[key];
  return {
    tools: all.flatMap((one) => one.tools ?? []),
    menu: all.flatMap((one) => one.menu ?? []),
    overlay: all.map((one) => one.overlay),
    summaryActions: all.map((one) => one.summaryActions),
    aside: last("aside"),
    notice: last("notice"),
    only: last("only"),
    highlight: last("highlight"),
    hold: last("hold"),
    seatMark: last("seatMark"),
  };
}
