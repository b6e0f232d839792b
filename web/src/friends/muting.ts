/** Whose chat and nudges this browser hides, by table. The server is not told. */

import { signal } from "@preact/signals";

const KEY = "hearts.muted";
const TABLES_KEPT = 20;

function load(): Record<string, number[]> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

const muted = signal(load());

export function mutedAt(table: string): number[] {
  return muted.value[table] ?? [];
}

export function setMuted(table: string, members: number[]): void {
  const others = Object.entries(muted.peek()).filter(([id]) => id !== table);
  muted.value = Object.fromEntries([...others.slice(-TABLES_KEPT), [table, members]]);
  try {
    localStorage.setItem(KEY, JSON.stringify(muted.peek()));
  } catch {
    // Storage is blocked or full: they stay muted until the tab closes.
  }
}
