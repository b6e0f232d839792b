import { useMemo } from "preact/hooks";
import type { Extras } from "../extensions";
import type { Point } from "../geometry/rect";
import { Backs } from "./Backs";
import { Centre } from "./Centre";
import { Felt } from "./Felt";
import { Plate } from "./Plate";
import { Slot } from "./Slot";
import { chairOf, type Scene } from "./scene";
import { WaveStrip } from "./WaveStrip";

interface Props {
  scene: Scene;
  /** Where your own card left your hand. */
  playedFrom?: Point;
  seatMark: Extras["seatMark"];
}

function drawn(scene: Scene, playedFrom?: Point) {
  const { seats, round, tricks, you } = scene.snapshot;
  // The first trick is laid out once the passed cards have landed.
  const trick = scene.step === "pass" ? null : scene.snapshot.trick;
  const middle = (
    <>
      {(trick || scene.layout.gathered) && <Felt scene={scene} />}
      {trick && <WaveStrip scene={scene} />}
      <Centre scene={scene} />
    </>
  );
  const cards = seats.map((_, seat) => (
    <>
      <Backs scene={scene} seat={seat} />
      {trick && (
        <Slot
          key={`${round} ${tricks.length}`}
          scene={scene}
          trick={trick}
          seat={seat}
          playedFrom={seat === you ? playedFrom : undefined}
        />
      )}
    </>
  ));
  return { middle, cards };
}

/** The seats and what lies between them. Lifting a card in your hand draws none of it again. */
export function Board({ scene, playedFrom, seatMark }: Props) {
  const { snapshot } = scene;
  const { middle, cards } = useMemo(() => drawn(scene, playedFrom), [scene, playedFrom]);
  const clockwise = [...snapshot.seats.keys()].sort(
    (a, b) => chairOf(snapshot, a) - chairOf(snapshot, b),
  );
  return (
    <>
      {middle}
      <ul class="seats" aria-label="Seats, clockwise">
        {clockwise.map((seat) => (
          <li key={seat} data-seat={seat}>
            <Plate scene={scene} seat={seat} mark={seatMark?.(seat)} />
            {cards[seat]}
          </li>
        ))}
      </ul>
    </>
  );
}
