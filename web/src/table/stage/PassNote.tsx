import { isYourMove } from "../frames";
import { place } from "../geometry/rect";
import { PASS_SIZE } from "../hand/useChoice";
import { nameOf, passDirection } from "../words";
import type { Scene } from "./scene";

function hint({ snapshot }: Scene, raised: number): string {
  const missing = PASS_SIZE - raised;
  if (!isYourMove(snapshot) || !raised)
    return `${nameOf(snapshot, snapshot.pass_from)} passes to you`;
  if (missing) return missing > 0 ? `Choose ${missing} more` : `Put ${-missing} back`;
  return "Three chosen";
}

/** The middle of the table during the pass. */
export function PassNote({ scene, raised }: { scene: Scene; raised: number }) {
  const { snapshot, layout } = scene;
  return (
    <div class="centre pass-note" style={place(layout.clearing)}>
      <h2>Pass three cards {passDirection(snapshot)}</h2>
      {snapshot.you !== null && <p class="muted">{hint(scene, raised)}</p>}
    </div>
  );
}
