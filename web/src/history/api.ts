import { request } from "../net/api";
import type { HistoryPage, Imported, Pair, PairingCode, Statistics } from "../net/wire";

export interface Filter {
  game: string;
  level: string;
  assisted: boolean;
}

export const getHistory = (skip = 0) => request<HistoryPage>("GET", `/history?skip=${skip}`);
export const deleteGame = (id: string) => request<null>("DELETE", `/history/${id}`);
export const importGames = (file: File, seat: string) =>
  request<Imported>("POST", `/history${seat && `?seat=${seat}`}`, file);
export const getStatistics = ({ game, level, assisted }: Filter) =>
  request<Statistics>("GET", `/statistics?game=${game}&level=${level}&assisted=${assisted}`);

export const signIn = (secret: string) => request<null>("POST", "/sign-in", { secret });
export const getPairingCode = () => request<PairingCode>("POST", "/pairing");
export const pair = (wish: Pair) => request<null>("POST", "/pair", wish);
