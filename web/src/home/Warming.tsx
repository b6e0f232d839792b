import { useCallback, useEffect } from "preact/hooks";
import { getReadiness } from "../net/api";
import { settings } from "../settings/store";
import { useLoaded } from "../ui/useLoaded";

const POLL_MS = 400;

/** The progress of compiling the engine and the chosen level, while it lasts. */
export function Warming() {
  const { level } = settings.value;
  const { value: readiness, reload } = useLoaded(useCallback(() => getReadiness(level), [level]));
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
