/** One table's socket: it reconnects by itself, and keeps what the server last said in signals. */

import { batch, signal } from "@preact/signals";
import Socket from "partysocket/ws";
import type {
  ChatLine,
  ClientMessage,
  Closed,
  Done,
  Lobby,
  Readiness,
  Refused,
  ServerMessage,
  Snapshot,
} from "./wire";

type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> : never;
export type Command = WithoutId<ClientMessage>;
export type Answer = Done | Refused;
export type ConnectionState = "connecting" | "open" | "reconnecting" | "closed";

const HEARTBEAT_MS = 15_000;
/** A socket that is silent for this long after a command is taken for dead. */
const PATIENCE_MS = 6_000;
const CHAT_KEPT = 100;

export class TableConnection {
  readonly state = signal<ConnectionState>("connecting");
  readonly snapshot = signal<Snapshot | null>(null);
  /** Set until the host of a table of friends starts the game. */
  readonly lobby = signal<Lobby | null>(null);
  /** Set while the engine or this table's players are being compiled. */
  readonly warming = signal<Readiness | null>(null);
  /** Why the state is `closed` for good. */
  readonly closed = signal<Closed | null>(null);
  /** Trouble that no command of ours caused, such as a full disk. The next snapshot clears it. */
  readonly trouble = signal<Refused | null>(null);
  readonly chat = signal<ChatLine[]>([]);

  private readonly socket: Socket;
  private readonly unanswered = new Map<number, [Command, (answer: Answer) => void]>();
  private readonly listeners = new Set<(message: ServerMessage) => void>();
  private readonly lifetime = new AbortController();
  private readonly heartbeat = setInterval(() => this.probe(), HEARTBEAT_MS);
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private nextId = 0;

  constructor(readonly table: string) {
    const origin = location.origin.replace(/^http/, "ws");
    this.socket = new Socket(`${origin}/api/tables/${encodeURIComponent(table)}/socket`, [], {
      minReconnectionDelay: 300,
      maxReconnectionDelay: 4_000,
      connectionTimeout: 10_000,
    });
    this.socket.onopen = () => this.opened();
    this.socket.onclose = () => this.dropped();
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    const { signal } = this.lifetime;
    addEventListener("online", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
  }

  /**
   * Resolves, after any snapshot that it causes, with the server's answer; it never rejects.
   * A choice is sent again after a lost connection, which its position makes safe. If it had
   * already arrived the answer is `stale`, which needs no message.
   */
  send(command: Command): Promise<Answer> {
    return new Promise((resolve) => {
      const id = this.nextId++;
      this.unanswered.set(id, [command, resolve]);
      if (this.state.peek() === "open") this.transmit(id, command);
      if (this.state.peek() === "closed") this.abandon(id);
    });
  }

  /** Hear every message in order, even those that one render would skip. Returns the undo. */
  listen(listener: (message: ServerMessage) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  close(): void {
    this.state.value = "closed";
    this.lifetime.abort();
    clearInterval(this.heartbeat);
    this.socket.close();
    for (const id of this.unanswered.keys()) this.abandon(id);
  }

  private transmit(id: number, command: Command): void {
    this.socket.send(JSON.stringify({ ...command, id }));
    this.watchdog ??= setTimeout(() => {
      if (this.state.peek() === "open") this.socket.reconnect();
    }, PATIENCE_MS);
  }

  private callOffWatchdog(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private probe(): void {
    if (this.state.peek() === "open") this.send({ type: "ping" });
  }

  /** A phone that slept may hold a socket that looks open and is not. */
  private wake(): void {
    if (this.state.peek() === "reconnecting") this.socket.reconnect();
    else this.probe();
  }

  private opened(): void {
    this.state.value = "open";
    for (const [id, [command]] of this.unanswered) this.transmit(id, command);
  }

  private dropped(): void {
    this.callOffWatchdog();
    if (this.state.peek() === "closed") return;
    this.state.value = "reconnecting";
    for (const [id, [command]] of this.unanswered) if (!("position" in command)) this.abandon(id);
  }

  private abandon(id: number): void {
    const message = "The connection to the table was lost.";
    this.answer({ type: "refused", id, code: "disconnected", message });
  }

  private answer(answer: Answer): void {
    if (answer.id === null) {
      this.trouble.value = answer as Refused;
      return;
    }
    this.unanswered.get(answer.id)?.[1](answer);
    this.unanswered.delete(answer.id);
  }

  private receive(message: ServerMessage): void {
    this.callOffWatchdog();
    batch(() => {
      this.note(message);
      for (const listener of this.listeners) listener(message);
    });
  }

  private note(message: ServerMessage): void {
    switch (message.type) {
      case "snapshot":
        this.snapshot.value = message;
        this.lobby.value = this.warming.value = this.trouble.value = null;
        break;
      case "lobby":
        this.lobby.value = message;
        this.warming.value = null;
        break;
      case "readiness":
        this.warming.value = message;
        this.lobby.value = null;
        break;
      case "chat": {
        const earlier = message.replace ? [] : this.chat.peek();
        this.chat.value = [...earlier, ...message.lines].slice(-CHAT_KEPT);
        break;
      }
      case "done":
      case "refused":
        this.answer(message);
        break;
      case "closed":
        this.closed.value = message;
        this.close();
    }
  }
}
