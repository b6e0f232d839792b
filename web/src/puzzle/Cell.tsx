import { Pip } from "../cards/Card";
import { cardName, JOKER, suitOf } from "../cards/names";
import { letterOf, type Mark, type Tool, totalOf } from "./marks";

const KEYS: Record<string, Tool> = { l: "led", w: "won" };

interface Props {
  card: string;
  /** Such as "round 1, trick 3, seat 2". */
  place: string;
  mark: Mark;
  tool: Tool;
  /** Whether Tab stops here. The arrow keys reach the rest. */
  current: boolean;
  /** Absent while the solution is on show. */
  onMark?: (mark: Mark) => void;
  onFocus: () => void;
}

export function Total({ total }: { total?: number }) {
  if (total === undefined) return null;
  return (
    <span class="puzzle-total">
      {total} <b>{letterOf(total)}</b>
    </span>
  );
}

/** A card to mark, and beside a winner the place for its new total. */
export function Cell({ card, place, mark, tool, current, onMark, onFocus }: Props) {
  const toggle = (role: Tool) => onMark?.({ ...mark, [role]: !mark[role] });
  const total = totalOf(mark);
  const name = [cardName(card), place, mark.led && "leader", mark.won && "winner"];

  function onKeyDown(event: KeyboardEvent): void {
    const role = KEYS[event.key.toLowerCase()];
    if (role && !event.ctrlKey && !event.metaKey && !event.altKey) toggle(role);
  }

  function note(input: HTMLInputElement): void {
    // A lone minus sign is a number on its way, so it stays in the field.
    if (!/^-?\d*$/.test(input.value)) input.value = String(total ?? "");
    const typed = Number.parseInt(input.value, 10);
    onMark?.({ ...mark, total: Number.isNaN(typed) ? undefined : typed });
  }

  return (
    <td>
      <div class="puzzle-cell">
        <button
          type="button"
          class={`puzzle-card suit-${suitOf(card)} ${mark.led ? "led" : ""} ${mark.won ? "won" : ""}`}
          aria-label={name.filter(Boolean).join(", ")}
          aria-disabled={!onMark}
          data-rank={card === JOKER ? "" : card.charAt(0).replace("T", "10")}
          tabIndex={current ? 0 : -1}
          onClick={() => toggle(tool)}
          onKeyDown={onKeyDown}
          onFocus={onFocus}
        >
          <Pip suit={suitOf(card)} />
        </button>
        {onMark && mark.won ? (
          <span class="puzzle-total">
            <input
              aria-label={`New total, ${place}`}
              inputMode="numeric"
              autocomplete="off"
              maxLength={3}
              tabIndex={current ? 0 : -1}
              defaultValue={total}
              onInput={(event) => note(event.currentTarget)}
              onFocus={onFocus}
            />
            <b>{total === undefined ? "" : letterOf(total)}</b>
          </span>
        ) : (
          <Total total={total} />
        )}
      </div>
    </td>
  );
}
