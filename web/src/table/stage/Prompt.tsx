/** The line above the hand: what to do now, or what is going on. */

import { ArrowLeft, ArrowRight, ArrowUp, FastForward } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Pip } from "../../cards/Card";
import { cardName } from "../../cards/names";
import type { Snapshot } from "../../net/wire";
import { Button } from "../../ui/Button";
import { isOver, isYourMove } from "../frames";
import type { Layout } from "../geometry/layout";
import { place } from "../geometry/rect";
import { depress } from "../hand/launch";
import type { Choice } from "../hand/useChoice";
import { useGesture } from "../hand/useGesture";
import { nameOf, opensHold, outcome, passDirection, seatsWhere, verdict, who } from "../words";
import { useInTurn } from "./InTurn";
import type { Scene } from "./scene";
import "./prompt.css";

export interface PromptProps {
  /** Something is wrong with the connection or the server. */
  trouble?: string;
  notice?: ComponentChildren;
  onFinish: () => void;
  onSummary: () => void;
}

export const isNarrow = ({ prompt }: Layout) => prompt.w < 520;

/** "Play a club", with the suit's sign after its name. */
function withPips(text: string): ComponentChildren {
  return text.split(/\b((?:club|diamond|heart|spade)s?)\b/).map((part, index) =>
    index % 2 ? (
      <span key={part} class="prompt-suit">
        {part} <Pip suit={part.charAt(0).toUpperCase()} />
      </span>
    ) : (
      part
    ),
  );
}

function waitingWords(snapshot: Snapshot): string {
  const { trick, tricks, seats } = snapshot;
  if (trick?.wave === null) return outcome(snapshot, trick, tricks.length, 3);
  if (snapshot.phase === "game_over") return verdict(snapshot);
  const owing = isOver(snapshot)
    ? seatsWhere(snapshot, (seat) => !seat.level && !seat.away && !seat.ready)
    : seatsWhere(snapshot, (seat) => seat.status === "choosing");
  if (isOver(snapshot) && !seats[snapshot.you ?? -1]?.ready) return "The round is over";
  if (opensHold(snapshot)) return "No pass this round";
  return owing.length ? `Waiting for ${who(snapshot, owing, 3)}` : "";
}

function Message({ tone, children }: { tone: string; children: ComponentChildren }) {
  return children ? <div class={`message message-${tone}`}>{children}</div> : null;
}

/** What is going on, or what is asked of you. `raised` is the card that a second tap would play. */
function routineOf(snapshot: Snapshot, raised?: string) {
  if (!isYourMove(snapshot)) {
    const tone = snapshot.trick?.wave === null ? "outcome" : "waiting";
    return { tone, text: waitingWords(snapshot) };
  }
  if (snapshot.phase === "passing") return { tone: "act", text: "" };
  if (raised) return { tone: "act", lead: `${cardName(raised)}.`, text: "Tap again to play it" };
  const lead = `${opensHold(snapshot) ? "No pass. " : ""}Your turn.`;
  return { tone: "act", lead, text: snapshot.prompt };
}

function useMessage(scene: Scene, choice: Choice, { trouble, notice }: PromptProps) {
  const { snapshot, refusal, raised } = choice;
  // It speaks of the cards on the table, so it waits until they are drawn.
  const { tone, lead, text } = useInTurn(scene, "words", routineOf(snapshot, raised[0]));
  const warning = trouble ?? refusal ?? (snapshot.paused ? "The game is paused" : undefined);
  if (warning) return <Message tone="warning">{withPips(warning)}</Message>;
  if (notice) return <Message tone="notice">{notice}</Message>;
  // A request that has been met goes at once, though the next words are still to come.
  if (tone === "act" && !isYourMove(snapshot)) return null;
  if (!lead) return <Message tone={tone}>{text}</Message>;
  return (
    <Message tone={tone}>
      <b>{lead}</b> <span class="prompt-ask">{withPips(text)}</span>
    </Message>
  );
}

function PassButton({ choice: { snapshot, pass } }: { choice: Choice }) {
  const handlers = useGesture(
    1,
    false,
  )({
    onPress: (_, button) => pass && (snapshot.pace === "instant" ? pass() : depress(button, pass)),
  });
  const direction = passDirection(snapshot);
  const Arrow =
    direction === "across" ? ArrowUp : direction.endsWith("left") ? ArrowLeft : ArrowRight;
  return (
    <Button
      variant="primary"
      class="pass-button"
      disabled={!pass}
      // It is about to go, and taking away what has the focus makes the browser lay out twice.
      onMouseDown={(event) => event.preventDefault()}
      {...handlers}
    >
      <Arrow size={18} />
      <span>Pass to {nameOf(snapshot, snapshot.pass_to)}</span>
    </Button>
  );
}

export function Prompt({
  scene,
  choice,
  ...props
}: PromptProps & { scene: Scene; choice: Choice }) {
  const { snapshot, layout, step } = scene;
  const message = useMessage(scene, choice, props);
  const you = snapshot.seats[snapshot.you ?? -1];
  return (
    <div class="prompt" style={place(layout.prompt)} data-narrow={isNarrow(layout) || undefined}>
      {message}
      {snapshot.phase === "passing" && isYourMove(snapshot) && <PassButton choice={choice} />}
      {snapshot.can_finish && you && (
        <Button
          disabled={you.ready}
          onClick={props.onFinish}
          title="No choice can change the score any more"
        >
          <FastForward size={16} /> Finish round
        </Button>
      )}
      {isOver(snapshot) && step === "rest" && <Button onClick={props.onSummary}>Summary</Button>}
    </div>
  );
}
