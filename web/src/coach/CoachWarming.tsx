import { useEffect, useState } from "preact/hooks";
import type { Readiness } from "../net/wire";
import { getCoachReadiness } from "./api";

const POLL_MS = 1000;

/** Says why there are no results yet, while the coach is compiled on a first start. */
export function CoachWarming() {
  const [readiness, setReadiness] = useState<Readiness>();
  useEffect(() => {
    if (readiness?.ready) return;
    // Whatever is waiting for the coach will report a lost server.
    const poll = () => getCoachReadiness().then(setReadiness, () => {});
    const timer = setTimeout(poll, POLL_MS);
    return () => clearTimeout(timer);
  }, [readiness]);
  if (!readiness || readiness.ready) return null;
  return <span> Getting the coach ready: only the first time is slow.</span>;
}
