import { useEffect, useState } from "preact/hooks";
import { getJudgement, getReview, getUnreviewed } from "./api";

export interface CatchUp {
  /** How many rounds are still to review; unset until that is known. */
  left?: number;
  /** How many have been reviewed since the screen opened. */
  done: number;
  problem?: string;
}

/** Have the coach review your latest rounds, for as long as the screen is open. */
export function useCatchUp(): CatchUp {
  const [state, setState] = useState<CatchUp>({ done: 0 });
  useEffect(() => {
    let wanted = true;
    async function work(): Promise<void> {
      const { rounds } = await getUnreviewed();
      for (const [done, { table, round }] of rounds.entries()) {
        if (!wanted) return;
        setState({ left: rounds.length - done, done });
        const { steps } = await getReview(table, round);
        for (const [step, { judgement }] of steps.entries()) {
          if (wanted && !judgement) await getJudgement(table, round, step);
        }
      }
      setState({ left: 0, done: rounds.length });
    }
    work().catch(({ message }) => setState(({ done }) => ({ left: 0, done, problem: message })));
    return () => {
      wanted = false;
    };
  }, []);
  return state;
}
