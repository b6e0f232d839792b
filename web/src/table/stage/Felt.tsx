import { place } from "../geometry/rect";
import { chairOf, type Scene, timingOf, waveOf } from "./scene";

/** Under the cards: an oval, or a ribbon that runs from each leader and stops before the next. */
export function Felt({ scene: { snapshot, step, layout } }: { scene: Scene }) {
  if (layout.gathered) return <div class="oval" style={place(layout.oval)} />;
  const width = Math.min(36, (layout.places[0]?.card.w ?? 0) * 0.46);
  return (
    <svg
      class="ribbon"
      data-leaving={step === "collect" || undefined}
      width={layout.w}
      height={layout.h}
      aria-hidden="true"
    >
      {snapshot.seats.map((_, seat) => {
        const wave = waveOf(snapshot, (seat + 1) % snapshot.seats.length);
        const link = layout.links[chairOf(snapshot, seat)];
        if (!link || wave === 0) return null;
        const { path, arrow } = link;
        return (
          <g key={path} data-timing={timingOf(snapshot, wave)}>
            <path class="ribbon-band" d={path} stroke-width={width} />
            {arrow && (
              <path
                class="ribbon-arrow"
                d="M-8 0H8M2-6 8 0 2 6"
                transform={`translate(${arrow.x} ${arrow.y}) rotate(${arrow.degrees})`}
              />
            )}
          </g>
        );
      })}
    </svg>
  );
}
