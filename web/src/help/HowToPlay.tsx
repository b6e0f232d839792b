import type { RulesInForce } from "../net/wire";
import { describeOptions } from "../rules/words";
import { TrickCards } from "../table/dialogs/TrickCards";
import { CHAPTERS, OURS } from "./chapters";
import { EXAMPLES } from "./examples";
import { TIPS } from "./tips";
import "./help.css";

interface Props {
  rules: RulesInForce;
  /** The level below the title of the page or dialog. */
  heading: "h2" | "h3";
}

function Example({ game, chapter }: { game: RulesInForce["game"]; chapter: string }) {
  const example = EXAMPLES[game][chapter];
  if (!example) return null;
  return (
    <figure class="help-aside">
      <TrickCards plays={example.plays} />
      <figcaption class="muted">{example.caption}</figcaption>
    </figure>
  );
}

/** A game's rules as its house rules have them, and tips. */
export function HowToPlay({ rules, heading: Heading }: Props) {
  const chapters = CHAPTERS[rules.game](rules.options)
    .map(({ title, text }) => ({ title, text: text.filter((paragraph) => paragraph !== false) }))
    .filter(({ text }) => text.length > 0);
  const list = (title: string, items: string[]) => (
    <section class="help-aside">
      <Heading>{title}</Heading>
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </section>
  );

  return (
    <div class="help">
      {chapters.map(({ title, text }) => (
        <section key={title}>
          <Heading>{title}</Heading>
          {text.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <Example game={rules.game} chapter={title} />
        </section>
      ))}
      {chapters.some(({ text }) => text.join().includes(OURS)) && (
        <p class="muted">{OURS} Our choice, where the published rules are silent.</p>
      )}
      {list("House rules in force", [
        `${rules.players} players.`,
        ...describeOptions(rules.options),
      ])}
      {list("Tips", TIPS[rules.game])}
      {rules.game === "cleaving" && (
        <p class="muted">
          Cleaving Hearts was invented for puzzle 5E of the 2016 mezzacotta Puzzle Competition.
        </p>
      )}
    </div>
  );
}
