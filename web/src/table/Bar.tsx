import { HeartCrack } from "lucide-preact";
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
          <HeartCrack size={18} /> <span>Hearts broken</span>
        </p>
      )}
    </header>
  );
}

export function Toolbar({ tools }: { tools: Tool[] }) {
  return (
    <nav class="table-tools" aria-label="Table">
      {tools.map(({ label, icon: Icon, onClick, disabled, count }) => (
        <button
          key={label}
          type="button"
          title={label}
          // Not `disabled`, which would drop the focus whenever a tool comes and goes.
          aria-disabled={disabled}
          onClick={disabled ? undefined : onClick}
        >
          <Icon size={18} />
          <span class="tool-label">{label}</span>
          {count ? <b class="tool-count">{count}</b> : null}
        </button>
      ))}
    </nav>
  );
}
