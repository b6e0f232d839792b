import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Scene } from "./scene";
import { awaitTurn, type Part } from "./turns";

/**
 * What a part shows: `value`, or the one before until its turn comes. It counts as new when `from`
 * differs, as JSON. A part of `null` does not wait, nor does any when the window changes size.
 */
export function useInTurn<Value>(
  { layout, snapshot }: Scene,
  part: Part | null,
  value: Value,
  from: unknown = value,
): Value {
  const key = JSON.stringify(from);
  const [shown] = useState({ value, key, layout, turns: 0 });
  const [turns, setTurns] = useState(0);
  const atOnce = turns !== shown.turns || part === null || snapshot.pace === "instant";
  if (layout !== shown.layout || (atOnce && key !== shown.key))
    Object.assign(shown, { value, key, layout });
  shown.turns = turns;
  const behind = key !== shown.key;
  useLayoutEffect(() => {
    if (behind && part) return awaitTurn(part, () => setTurns(turns + 1));
  }, [behind]);
  return shown.value;
}

interface Props {
  scene: Scene;
  part: Part;
  /** All that the children are drawn from, besides the layout. */
  from: unknown;
  children: ComponentChildren;
}

export function InTurn({ scene, part, from, children }: Props) {
  return useInTurn(scene, part, children, from);
}
