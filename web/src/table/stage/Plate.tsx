import type { ComponentChildren } from "preact";
import type { SeatState } from "../../net/wire";
import { place } from "../geometry/rect";
import { figure, signed } from "../words";
import { placeOf, type Scene } from "./scene";

const STATUS: Record<SeatState["status"], string> = {
  idle: "",
  choosing: ", choosing",
  locked: ", has chosen",
};

export function plateLook(scene: Scene, seat: number) {
  const { seats, phase, pass_to: receiver } = scene.snapshot;
  const { name, points, total, status } = seats[seat] as SeatState;
  const receives = phase === "passing" && seat === receiver;
  const rect = placeOf(scene, seat).plate;
  return { seat, name, points, total, status, receives, rect, roomy: scene.layout.roomy };
}

interface Props {
  look: ReturnType<typeof plateLook>;
  mark: ComponentChildren;
}

/** A seat's name, its points this round and its total. */
export function Plate({ look, mark }: Props) {
  const { seat, name, points, total, status, receives, rect, roomy } = look;
  return (
    <div
      class="plate"
      data-status={status}
      data-receiver={receives || undefined}
      style={place(rect)}
    >
      {roomy && (
        <span class="plate-initial" style={{ "--seat": seat }} aria-hidden="true">
          {[...name][0]?.toUpperCase()}
        </span>
      )}
      <span class="plate-words">
        <span class="plate-title">
          <bdi class="plate-name" title={name}>
            {name}
          </bdi>
          {mark}
          <span class="visually-hidden">{STATUS[status]}</span>
        </span>
        <span class="plate-score">
          <b key={points} class={points ? "plate-points" : undefined}>
            {signed(points)}
          </b>{" "}
          {roomy ? "this round" : "now"} · <b>{figure(total)}</b> total
        </span>
      </span>
    </div>
  );
}
