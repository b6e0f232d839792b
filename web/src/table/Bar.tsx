import { HeartCrack, type LucideIcon } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Snapshot } from "../net/wire";
import { GAME_TITLES } from "../rules/words";
import type { Tool } from "./extensions";
import { progress } from "./words";

export function Heading({ snapshot }: { snapshot: Snapshot }) {
  return (
    <header class="table-heading">
      <div class="table-titles">
        <h1>{GAME_TITLES[snapshot.rules.game]}</h1>
        <p class="muted">
          {snapshot.you === null && "Watching · "}
          {progress(snapshot)}
        </p>
      </div>
      {snapshot.hearts_broken && snapshot.phase === "playing" && (
        <p class="broken">
          <Still icon={HeartCrack} /> <span>Hearts broken</span>
        </p>
      )}
    </header>
  );
}

/** The bars are drawn again with every card, and an icon is slow to compare. */
function Still({ icon: Icon }: { icon: LucideIcon }) {
  return useMemo(() => <Icon size={18} />, [Icon]);
}

export function Toolbar({ tools }: { tools: Tool[] }) {
  return (
    <nav class="table-tools" aria-label="Table">
      {tools.map(({ label, icon, onClick, disabled, count }) => (
        <button
          key={label}
          type="button"
          title={label}
          // Not `disabled`, which would drop the focus whenever a tool comes and goes.
          aria-disabled={disabled}
          onClick={disabled ? undefined : onClick}
        >
          <Still icon={icon} />
          <span class="tool-label">{label}</span>
          {count ? <b class="tool-count">{count}</b> : null}
        </button>
      ))}
    </nav>
  );
}
