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

/** A seat's name, its points this round and its total. */
export function Plate({
  scene,
  seat,
  mark,
}: {
  scene: Scene;
  seat: number;
  mark: ComponentChildren;
}) {
  const { name, points, total, status } = scene.snapshot.seats[seat] as SeatState;
  const { roomy } = scene.layout;
  const { phase, pass_to: receiver } = scene.snapshot;
  return (
    <div
      class="plate"
      data-status={status}
      data-receiver={(phase === "passing" && seat === receiver) || undefined}
      style={place(placeOf(scene, seat).plate)}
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
