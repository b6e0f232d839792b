/** Things that exist only while they move: passed cards, points on their way, and the moon. */

import { Moon } from "lucide-preact";
import { CardBack } from "../../cards/Card";
import { around, journey, middle, type Point, place } from "../geometry/rect";
import { moonHeadline } from "../words";
import { placeOf, type Scene } from "./scene";

/** Where a seat keeps its cards during the pass. */
export function handOf(scene: Scene, seat: number): Point {
  const { fan, card } = placeOf(scene, seat);
  return middle(seat === scene.snapshot.you ? scene.layout.hand : (fan ?? card));
}

function Passes({ scene }: { scene: Scene }) {
  const { seats, pass_offset: offset, you } = scene.snapshot;
  return seats.flatMap((_, giver) => {
    const receiver = (giver + offset) % seats.length;
    // Your own three arrive face up, in your hand.
    if (receiver === you) return [];
    const to = handOf(scene, receiver);
    const packet = { ...place(around(to, 40, 56)), ...journey(to, handOf(scene, giver)) };
    return <CardBack key={receiver} class="flying-pass" style={packet} />;
  });
}

function Points({ scene }: { scene: Scene }) {
  const { trick } = scene.snapshot;
  if (!trick?.points_each) return null;
  return trick.takers.map((seat) => {
    const from = middle(placeOf(scene, seat).card);
    const flight = journey(from, middle(placeOf(scene, seat).plate));
    return (
      <b key={seat} class="flying-points" style={{ ...place(around(from, 52, 32)), ...flight }}>
        +{trick.points_each}
      </b>
    );
  });
}

export function Flights({ scene }: { scene: Scene }) {
  const { snapshot, step, layout } = scene;
  const shooter = snapshot.results.at(-1)?.shooter ?? null;
  return (
    <div class="flights" aria-hidden="true">
      {step === "pass" && <Passes scene={scene} />}
      {step === "collect" && <Points scene={scene} />}
      {step === "moon" && shooter !== null && (
        <div class="moon" style={place(around(middle(layout.oval), 280, 170))}>
          <Moon size={84} />
          <b>{moonHeadline(snapshot, shooter)}</b>
        </div>
      )}
    </div>
  );
}
