import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Extras } from "../extensions";
import { type Step, TEMPO } from "../frames";
import { layOut } from "../geometry/layout";
import { Hand } from "../hand/Hand";
import type { Choice } from "../hand/useChoice";
import { Board } from "./Board";
import { Flights, handOf } from "./Flights";
import { InTurn } from "./InTurn";
import { PassNote } from "./PassNote";
import { isNarrow, Prompt, type PromptProps } from "./Prompt";
import type { Scene } from "./scene";
import "./seats.css";
import "./slot.css";
import "./waves.css";
import "./motion.css";

interface Props extends PromptProps {
  step: Step;
  choice: Choice;
  seatMark: Extras["seatMark"];
}

function FittedStage({
  width,
  height,
  step,
  choice,
  seatMark,
  ...prompt
}: Props & { width: number; height: number }) {
  const { snapshot } = choice;
  const { you, pass_from: giver } = snapshot;
  const { game, players: seats } = snapshot.rules;
  const dealt = you === null ? 0 : snapshot.tricks_in_round;
  const layout = useMemo(
    () => layOut(width, height, { game, seats, dealt }),
    [width, height, game, seats, dealt],
  );
  const passing = snapshot.phase === "passing";
  const scene: Scene = { snapshot, step, layout };
  return (
    <div
      class="stage"
      data-step={step}
      data-phase={snapshot.phase}
      data-gathered={layout.gathered || undefined}
      data-tall-prompt={passing && prompt.notice && isNarrow(layout) ? true : undefined}
      data-roomy={layout.roomy || undefined}
      style={{
        width: `${layout.w}px`,
        height: `${layout.h}px`,
        scale: `${layout.scale}`,
        "--tempo": TEMPO[snapshot.pace],
      }}
    >
      <Board scene={scene} playedFrom={choice.playedFrom} seatMark={seatMark} />
      {passing && <PassNote scene={scene} raised={choice.raised.length} />}
      {you !== null && (
        <Hand
          scene={scene}
          choice={choice}
          giver={giver === null ? undefined : handOf(scene, giver)}
        />
      )}
      <Prompt scene={scene} choice={choice} {...prompt} />
      <InTurn scene={scene} part="middle" from={step !== "rest" && step !== "won" && step}>
        <Flights scene={scene} />
      </InTurn>
    </div>
  );
}

/** The felt and all that lies on it, fitted to whatever room the page leaves. */
export function Stage(props: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="stage-frame" ref={frame}>
      {size && <FittedStage {...props} {...size} />}
    </div>
  );
}
