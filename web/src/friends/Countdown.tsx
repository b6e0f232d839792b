import { Timer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

const URGENT_SECONDS = 5;

/** The whole seconds left until `deadline`, a time of `performance.now()`. */
export function Countdown({ deadline, label }: { deadline: number; label: string }) {
  const [ticks, setTicks] = useState(0);
  const left = Math.max(0, deadline - performance.now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setTicks(ticks + 1), left % 1000);
    return () => clearTimeout(timer);
  }, [deadline, ticks]);
  const seconds = Math.ceil(left / 1000);
  return (
    <span
      class="countdown"
      role="timer"
      aria-label={`${label} ${seconds} seconds`}
      data-urgent={seconds <= URGENT_SECONDS || undefined}
    >
      <Timer size={14} />
      {seconds}
    </span>
  );
}
