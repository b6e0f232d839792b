import { useMemo } from "preact/hooks";
import type { Snapshot } from "../../net/wire";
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

/** What the whole board is drawn from: a snapshot, less all that one seat's choice can change. */
function settingOf(snapshot: Snapshot): string {
  const { seats, tricks, hand, prompt, passed, chosen, clock_ms, ...rest } = snapshot;
  return JSON.stringify([rest, tricks.length, seats.map(({ name }) => name)]);
}

/** The first trick is laid out once the passed cards have landed. */
const trickOf = ({ step, snapshot }: Scene) => (step === "pass" ? null : snapshot.trick);

function Middle({ scene }: { scene: Scene }) {
  const trick = trickOf(scene);
  return (
    <>
      {(trick || scene.layout.gathered) && <Felt scene={scene} />}
      {trick && <WaveStrip scene={scene} />}
      <Centre scene={scene} />
    </>
  );
}

interface CardsProps extends Omit<Props, "seatMark"> {
  seat: number;
  setting: string;
}

function Cards({ scene, seat, setting, playedFrom }: CardsProps) {
  const { seats, round, tricks, you, chosen } = scene.snapshot;
  const trick = trickOf(scene);
  const from = seat === you ? playedFrom : undefined;
  const own = JSON.stringify([seats[seat], seat === you && chosen]);
  return useMemo(
    () => (
      <>
        <Backs scene={scene} seat={seat} />
        {trick && (
          <Slot
            key={`${round} ${tricks.length}`}
            scene={scene}
            trick={trick}
            seat={seat}
            playedFrom={from}
          />
        )}
      </>
    ),
    [setting, scene.step, scene.layout, own, from],
  );
}

/** The seats and what lies between them. When a seat locks in, only its cards are drawn again. */
export function Board({ scene, playedFrom, seatMark }: Props) {
  const { snapshot, step, layout } = scene;
  const setting = settingOf(snapshot);
  const middle = useMemo(() => <Middle scene={scene} />, [setting, step, layout]);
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
            <Cards scene={scene} seat={seat} setting={setting} playedFrom={playedFrom} />
          </li>
        ))}
      </ul>
    </>
  );
}
