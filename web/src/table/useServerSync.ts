/** What the page and the table's server keep each other told of, apart from the cards. */

import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { TableConnection } from "../net/connection";
import type { Snapshot } from "../net/wire";
import { settings } from "../settings/store";

/** A name is sent once its typing has paused. */
const TYPING_MS = 400;

/** Send your settings whenever they change here, or the table turns out to have others. */
export function useSettingsSync(table: TableConnection, snapshot: Snapshot): void {
  const { name, autoPlay, speed } = settings.value;
  const you = snapshot.seats[snapshot.you ?? -1];
  const open = table.state.value === "open";
  const nameOnArrival = useRef(name);

  useEffect(() => {
    if (open && you && snapshot.auto_play !== autoPlay)
      table.send({ type: "prefer", auto_play: autoPlay });
  }, [open, autoPlay, snapshot.you]);

  useEffect(() => {
    if (open && !snapshot.company && snapshot.pace !== speed)
      table.send({ type: "configure", pace: speed });
  }, [open, speed]);

  useEffect(() => {
    // Friends know you by the name that you joined with, until you change it here.
    const changed = name !== nameOnArrival.current;
    const wanted = snapshot.company ? changed && name : name || (changed && "You");
    if (!open || !wanted || wanted === you?.name) return;
    const timer = setTimeout(() => table.send({ type: "prefer", name: wanted }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [open, name]);
}

/** Go to a rematch when it is made. One made earlier is only offered, or Back could never return. */
export function useRematch({ next_table: next }: Snapshot): void {
  const { route } = useLocation();
  const onArrival = useRef(next);
  useEffect(() => {
    if (next && next !== onArrival.current) route(`/table/${next}`);
  }, [next]);
}
