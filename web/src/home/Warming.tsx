import { useEffect } from "preact/hooks";
import { getReadiness } from "../net/api";
import { useLoaded } from "../ui/useLoaded";

const POLL_MS = 400;

/** The progress of the engine's compilation, while it lasts. */
export function Warming() {
  const { value: readiness, reload } = useLoaded(getReadiness);
  const warming = readiness?.ready === false;

  useEffect(() => {
    const timer = warming ? setTimeout(reload, POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [readiness]);

  if (!warming) return null;
  return (
    <label class="home-warming">
      <span>
        <b>Getting ready.</b> Only the first start is slow. You can choose a game meanwhile.
      </span>
      <progress value={readiness.done} max={readiness.total} />
    </label>
  );
}
