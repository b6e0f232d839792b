import { useLocation } from "preact-iso";
import { chosenLevel } from "../home/LevelChoice";
import { preferences, useStart } from "../home/useStart";
import { createTable, getCatalogue } from "../net/api";
import { standardRules } from "../rules/RulesFields";
import { GAME_CHOICES, GAME_TITLES } from "../rules/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { NotFound } from "../ui/NotFound";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { HowToPlay } from "./HowToPlay";

/** How to play one game under its standard rules. */
export function HelpScreen({ game: asked = "classic" }: { game?: string }) {
  const { route } = useLocation();
  const { value: catalogue, problem: unloaded, reload } = useLoaded(getCatalogue);
  const { start, problem } = useStart();
  const game = GAME_CHOICES.find(([name]) => name === asked)?.[0];
  if (!game) return <NotFound />;

  const play = () =>
    start(() => createTable({ rules: { game }, level: chosenLevel(catalogue), ...preferences() }));

  return (
    <Page title={`How to play ${GAME_TITLES[game]}`}>
      <Choice
        class="help-games"
        label="Game"
        options={GAME_CHOICES}
        value={game}
        onChange={(other) => route(`/help/${other}`, true)}
      />
      <Problem message={unloaded} onRetry={reload} />
      {catalogue && (
        <>
          <div class="panel">
            <HowToPlay rules={standardRules(catalogue, game)} heading="h2" />
          </div>
          <Problem message={problem} />
          <Button variant="primary" large onClick={play}>
            Play {GAME_TITLES[game]}
          </Button>
        </>
      )}
      <p class="muted">
        The cards are Adrian Kennard’s (CC0), the typeface is Inter and the icons are Lucide’s. See
        the{" "}
        <a href="/licences.txt" target="_blank" rel="noopener">
          licences
        </a>{" "}
        of all that this page includes.
      </p>
    </Page>
  );
}
