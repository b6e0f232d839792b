import { useEffect, useState } from "preact/hooks";

export interface Loaded<Value> {
  value?: Value;
  /** Why the latest attempt failed, in words to show. */
  problem?: string;
  reload: () => void;
}

/** Call `load` when the component appears or `load` changes. A late answer is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; problem?: string }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: Error) => wanted && setState({ problem: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [load, attempt]);

  return { ...state, reload: () => setAttempt((count) => count + 1) };
}
