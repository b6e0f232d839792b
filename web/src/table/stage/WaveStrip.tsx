import { ChevronRight } from "lucide-preact";
import type { TrickState } from "../../net/wire";
import { place } from "../geometry/rect";
import { ordinal, who } from "../words";
import { type Scene, type Timing, timingOf } from "./scene";

function caption(trick: TrickState, wave: number, timing: Timing): string {
  if (timing === "later") {
    if (wave === trick.waves.length - 1) return "Last";
    return wave - 1 === trick.wave ? "Next" : "Then";
  }
  const [now, done] = wave === 0 ? ["Leading", "Led"] : ["Choosing", "Played"];
  return timing === "now" ? now : done;
}

/** Names every wave of the trick, in order. */
export function WaveStrip({ scene: { snapshot, layout } }: { scene: Scene }) {
  const { trick } = snapshot;
  if (!layout.strip || !trick) return null;
  const room = layout.strip.w / trick.waves.length;
  const full = room >= 130;
  return (
    <ol
      class="waves"
      aria-label="Order of play"
      style={place(layout.strip)}
      data-roomy={layout.w >= 760 || undefined}
    >
      {trick.waves.map((seats, wave) => {
        const timing = timingOf(snapshot, wave);
        const together = seats.length > 1 && timing !== "later" && full ? " together" : "";
        const words = `${caption(trick, wave, timing)}${together}`;
        const brief = timing === "now" ? " · now" : wave === 0 ? " · led" : "";
        const spacious = full && layout.w >= 760;
        return (
          <li key={wave} data-timing={timing} aria-current={timing === "now" ? "step" : undefined}>
            {spacious && wave > 0 && <ChevronRight size={14} />}
            <span class="wave">
              {spacious && <span class="badge">{ordinal(wave)}</span>}
              <span class="wave-words">
                <span>
                  {spacious ? words : ordinal(wave)}
                  {!spacious && (full ? ` · ${words.toLowerCase()}` : room >= 70 && brief)}
                </span>
                <b>{seats.map((seat) => who(snapshot, [seat])).join(" + ")}</b>
              </span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
