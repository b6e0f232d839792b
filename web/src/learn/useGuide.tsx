import { ArrowRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableConnection } from "../net/connection";
import type { Guide, Snapshot } from "../net/wire";
import type { Extras } from "../table/extensions";
import type { Frame } from "../table/frames";
import { Button, LinkButton } from "../ui/Button";
import "./learn.css";

interface NoteProps {
  title: string;
  corner: ComponentChildren;
  text: string;
  snapshot: Snapshot;
}

function Note({ title, corner, text, snapshot }: NoteProps) {
  const named = text.replace(/\{(\d)\}/g, (_, seat) => snapshot.seats[seat]?.name ?? "");
  return (
    <div class="guide" aria-live="polite" aria-atomic="true">
      <h2>{title}</h2>
      <span>{corner}</span>
      <p>{named}</p>
    </div>
  );
}

/** Takes the focus while it is shown, so that Enter moves on, and then gives it back. */
function Next({ onClick }: { onClick: () => void }) {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    ref.current?.focus();
    return () => before?.focus();
  }, []);
  return (
    <Button ref={ref} variant="primary" class="guide-next" onClick={onClick}>
      Next <ArrowRight size={18} />
    </Button>
  );
}

/** The table's extension for a lesson. Its step follows from the frame, so a reload keeps it. */
export function useGuide(guide: Guide, _table: TableConnection, frame: Frame): Extras {
  const [read, setRead] = useState(-1);
  const [hidden, setHidden] = useState(false);
  const { snapshot } = frame;
  const trick = snapshot.phase === "passing" ? null : snapshot.tricks.length;
  const index = guide.steps.findIndex((step) => step.trick === trick);
  const step = guide.steps[index];

  if (!step) {
    const hide = (
      <button type="button" class="guide-hide" onClick={() => setHidden(true)}>
        Hide
      </button>
    );
    return {
      aside: !hidden && (
        <Note title="That is the lesson" corner={hide} text={guide.closing} snapshot={snapshot} />
      ),
      summaryActions: <LinkButton href="/learn">Lessons</LinkButton>,
    };
  }

  const finished = frame.step === "won" || frame.step === "collect";
  const hold = frame.step === "won" && read < index;
  return {
    aside: (
      <Note
        title={step.title}
        corner={`Step ${index + 1} of ${guide.steps.length}`}
        text={finished ? step.result : step.ask}
        snapshot={snapshot}
      />
    ),
    only: step.choices,
    hold,
    notice: hold && <Next onClick={() => setRead(index)} />,
  };
}
