import { useMemo } from "preact/hooks";
import type { Extras } from "../extensions";
import type { Point } from "../geometry/rect";
import { Backs, backsLook } from "./Backs";
import { Centre } from "./Centre";
import { Felt } from "./Felt";
import { InTurn, useInTurn } from "./InTurn";
import { Plate, plateLook } from "./Plate";
import { Slot } from "./Slot";
import { chairOf, type Scene } from "./scene";
import { slotLook } from "./slotLook";
import { WaveStrip } from "./WaveStrip";

interface Props {
  scene: Scene;
  /** Where your own card left your hand. */
  playedFrom?: Point;
  seatMark: Extras["seatMark"];
}

/** The first trick is laid out once the passed cards have landed. */
const trickOf = ({ step, snapshot }: Scene) => (step === "pass" ? null : snapshot.trick);

/** What lies between the seats. */
function Middle({ scene }: { scene: Scene }) {
  const { snapshot, step, layout } = scene;
  const trick = trickOf(scene);
  const order = trick && [trick.waves, trick.wave, snapshot.you];
  const leaving = step === "collect";
  return (
    <>
      <InTurn scene={scene} part="seat" from={[order, leaving]}>
        {(trick || layout.gathered) && <Felt scene={scene} />}
      </InTurn>
      <InTurn scene={scene} part="middle" from={[order, snapshot.seats.map(({ name }) => name)]}>
        {trick && <WaveStrip scene={scene} />}
      </InTurn>
      <InTurn
        scene={scene}
        part="middle"
        from={[snapshot.trick?.led_suits, snapshot.jackpot, leaving]}
      >
        <Centre scene={scene} />
      </InTurn>
    </>
  );
}

function Seat({ scene, seat, playedFrom, seatMark }: Props & { seat: number }) {
  const trick = trickOf(scene);
  const plate = plateLook(scene, seat);
  // Your own card must land in the very frame in which it leaves your hand.
  const urgent = seat === scene.snapshot.you && plate.status === "locked";
  const look = useInTurn(scene, urgent ? null : "seat", {
    plate,
    backs: backsLook(scene, seat),
    slot: trick && slotLook(scene, trick, seat, playedFrom),
  });
  const mark = seatMark?.(seat);
  return useMemo(
    () => (
      <li data-seat={seat}>
        <Plate look={look.plate} mark={mark} />
        {look.backs && <Backs look={look.backs} />}
        {look.slot && <Slot look={look.slot} />}
      </li>
    ),
    [look, mark],
  );
}

/** The seats and what lies between them. */
export function Board(props: Props) {
  const { snapshot } = props.scene;
  const clockwise = [...snapshot.seats.keys()].sort(
    (a, b) => chairOf(snapshot, a) - chairOf(snapshot, b),
  );
  return (
    <>
      <Middle scene={props.scene} />
      <ul class="seats" aria-label="Seats, clockwise">
        {clockwise.map((seat) => (
          <Seat key={seat} seat={seat} {...props} />
        ))}
      </ul>
    </>
  );
}
