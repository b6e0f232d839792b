/** The server's HTTP API. Every failure is an `ApiError` whose message can be shown as it is. */

import type {
  Catalogue,
  Invitation,
  Join,
  NewTable,
  Problem,
  Readiness,
  TableAddress,
  WaitingGames,
} from "./wire";

export class ApiError extends Error {
  readonly code: string;

  constructor({ code, message }: Problem) {
    super(message);
    this.code = code;
  }
}

const UNREACHABLE: Problem = {
  code: "unreachable",
  message: "The server cannot be reached. Check that it is running, and try again.",
};

/** Call `/api{path}`, sending JSON or a file, and receiving JSON. */
export async function request<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: body && { "Content-Type": "application/json" },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
    });
    reply = await response.json();
  } catch {
    throw new ApiError(UNREACHABLE);
  }
  if (!response.ok) throw new ApiError(reply as Problem);
  return reply as Reply;
}

export const getReadiness = (level: string) =>
  request<Readiness>("GET", `/status?${new URLSearchParams({ level })}`);
export const getCatalogue = () => request<Catalogue>("GET", "/catalogue");
export const getWaitingGames = () => request<WaitingGames>("GET", "/tables");
export const createTable = (table: NewTable) => request<TableAddress>("POST", "/tables", table);
/** Discard an unfinished game of your own, or leave a table of friends. */
export const giveUpTable = (id: string) => request<null>("DELETE", `/tables/${id}`);
export const getInvitation = (invite: string) =>
  request<Invitation>("POST", "/invitation", { invite });
export const joinTable = (join: Join) => request<TableAddress>("POST", "/join", join);
