import { preferences } from "../home/useStart";
import { request } from "../net/api";
import type { DailyResults, DealResult, TableAddress } from "../net/wire";

/** Today in this browser's time zone, as 2027-01-31. */
export const today = () => new Date().toLocaleDateString("sv");

/** The day of a daily deal's tag, in words. */
export const dayOf = (tag: string) =>
  new Date(`${tag.split(":")[1]}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" });

export const getDailies = () => request<DailyResults>("GET", "/daily");
export const playDaily = (game: string) =>
  request<TableAddress>("POST", "/daily", { game, day: today(), ...preferences() });
export const playCode = (code: string) =>
  request<TableAddress>("POST", "/deals", { code, ...preferences() });
export const getDealResult = (id: string) =>
  request<DealResult>("GET", `/deals/${encodeURIComponent(id)}`);
