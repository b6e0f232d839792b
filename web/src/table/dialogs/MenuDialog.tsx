import { House, RotateCcw } from "lucide-preact";
import { preferences, useStart } from "../../home/useStart";
import { createTable } from "../../net/api";
import type { Snapshot } from "../../net/wire";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import type { Tool } from "../extensions";

interface Props {
  snapshot: Snapshot;
  items: Tool[];
  onClose: () => void;
}

export function MenuDialog({ snapshot, items, onClose }: Props) {
  const { rules, seats, company, tag } = snapshot;
  const { start, problem } = useStart();
  const level = seats.find((seat) => seat.level)?.level ?? undefined;
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="table-menu">
        {items.map(({ label, icon: Icon, onClick, disabled }) => (
          <Button
            key={label}
            disabled={disabled}
            onClick={() => {
              onClose();
              onClick();
            }}
          >
            <Icon size={18} /> {label}
          </Button>
        ))}
        {!company && !tag && (
          <Button onClick={() => start(() => createTable({ rules, level, ...preferences() }))}>
            <RotateCcw size={18} /> New game
          </Button>
        )}
        <LinkButton href="/">
          <House size={18} /> Home
        </LinkButton>
        <Problem message={problem} />
        {!tag && snapshot.phase !== "game_over" && (
          <p class="muted">
            Every move is saved. You can continue this game from the start screen.
          </p>
        )}
      </div>
    </Dialog>
  );
}
