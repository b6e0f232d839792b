import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { TableAddress } from "../net/wire";
import { settings } from "../settings/store";

/** The part of a request for a new table that comes from the settings. */
export function preferences() {
  const { name, speed, autoPlay } = settings.value;
  return { name: name || null, pace: speed, auto_play: autoPlay };
}

interface Destination {
  /** The page that the table's id is appended to. */
  path?: string;
  /** Take this page's place in the history, so that Back skips it. */
  replace?: boolean;
}

/** Ask the server for a table and go there. A second click meanwhile makes no second table. */
export function useStart({ path = "/table", replace = false }: Destination = {}) {
  const { route } = useLocation();
  const busy = useRef(false);
  const [problem, setProblem] = useState<string>();

  async function start(create: () => Promise<TableAddress>): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setProblem(undefined);
    try {
      route(`${path}/${(await create()).id}`, replace);
    } catch (error) {
      setProblem((error as Error).message);
      busy.current = false;
    }
  }

  return { start, problem };
}
