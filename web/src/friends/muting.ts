/** Whose chat and nudges this browser hides, by table. The server is not told. */

import { remembered } from "../settings/remembered";

const TABLES_KEPT = 20;

const [muted, save] = remembered<Record<string, number[]>>("hearts.muted", {});

export function mutedAt(table: string): number[] {
  return muted.value[table] ?? [];
}

export function setMuted(table: string, members: number[]): void {
  const others = Object.entries(muted.peek()).filter(([id]) => id !== table);
  save(Object.fromEntries([...others.slice(-TABLES_KEPT), [table, members]]));
}
