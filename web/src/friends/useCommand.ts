import { useState } from "preact/hooks";
import type { Command, TableConnection } from "../net/connection";

/** Sends a command, and resolves with whether it was carried out. */
export type Send = (command: Command) => Promise<boolean>;

/** Send commands, and keep the words of the latest refusal to show. */
export function useCommand(table: TableConnection): { send: Send; problem?: string } {
  const [problem, setProblem] = useState<string>();
  async function send(command: Command): Promise<boolean> {
    setProblem(undefined);
    const answer = await table.send(command);
    if (answer.type === "refused") setProblem(answer.message);
    return answer.type === "done";
  }
  return { send, problem };
}
