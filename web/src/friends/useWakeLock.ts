import { useEffect } from "preact/hooks";

/** Keep a phone's screen on while others take their turns. Plain http has no such lock. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser drops it when the page is hidden, and may refuse it to save the battery.
    const take = () => {
      lock = navigator.wakeLock.request().catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
