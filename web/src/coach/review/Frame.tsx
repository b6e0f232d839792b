/** What the review and the practice screens share: the page around the cards, and the verdict. */

import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Judgement, Position, Scene, TrickState } from "../../net/wire";
import { listed } from "../../table/words";
import { LinkButton } from "../../ui/Button";
import { useTitle } from "../../ui/Page";
import { Reason } from "../CardText";
import { GRADE_WORDS, GradeMark, isFault, percent, tenths } from "./grades";
import "./frame.css";

interface Props {
  title: string;
  subtitle: string;
  back: { href: string; label: string };
  tools?: ComponentChildren;
  panel: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ title, subtitle, back, tools, panel, children }: Props) {
  useTitle(title);
  return (
    <div class="study">
      <header>
        <LinkButton variant="quiet" href={back.href}>
          <ChevronLeft size={18} /> <span>{back.label}</span>
        </LinkButton>
        <div>
          <h1>{title}</h1>
          <p class="muted">{subtitle}</p>
        </div>
        {tools}
      </header>
      <main>{children}</main>
      <aside aria-label="The round">{panel}</aside>
    </div>
  );
}

export const stageName = ({ trick }: Position) =>
  trick === null ? "The pass" : `Trick ${trick + 1}`;

/** Who took a trick. */
export function takenBy({ names, seat: you }: Scene, { takers }: TrickState): string {
  const named = takers.map((seat) => (seat === you ? "You" : (names[seat] ?? "")));
  if (named.length > 2) return `${named.length} tied${takers.includes(you) ? ", you too" : ""}`;
  return listed(named) || "Nobody";
}

function costWords({ grade, cost, values, played }: Judgement): string {
  const [best, yours] = [values[0], values.find(({ cards }) => cards.join() === played.join())];
  if (best?.win_chance != null && yours?.win_chance != null) {
    const instead =
      grade === "best" || grade === "forced" ? "" : `, against ${percent(best.win_chance)}`;
    return `${percent(yours.win_chance)} to win the game${instead}`;
  }
  const what = played.length > 1 ? "pass" : "card";
  return isFault(grade) ? `${tenths(cost)} points worse than the best ${what}` : "";
}

interface VerdictProps {
  heading: string;
  judgement?: Judgement | null;
  /** Shown until there is a judgement. */
  pending: ComponentChildren;
  children?: ComponentChildren;
}

export function Verdict({ heading, judgement, pending, children }: VerdictProps) {
  return (
    <section class="verdict">
      <div aria-live="polite" aria-atomic="true">
        <div class="verdict-head">
          {judgement && <GradeMark grade={judgement.grade} />}
          <h2>
            {heading}
            {judgement && `: ${GRADE_WORDS[judgement.grade].toLowerCase()}`}
          </h2>
          {judgement && <span>{costWords(judgement)}</span>}
        </div>
        <p>{judgement ? <Reason text={judgement.reason} /> : pending}</p>
      </div>
      {children}
    </section>
  );
}
