import { useState } from "preact/hooks";
import { chosenLevel } from "../home/LevelChoice";
import { preferences, useStart } from "../home/useStart";
import { createTable, getCatalogue } from "../net/api";
import type { GameName } from "../net/wire";
import { GAME_BLURBS, GAME_CHOICES } from "../rules/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { NameField } from "./NameField";

/** The screen at /friends: the two things needed to open a lobby. The rest is set there. */
export function HostScreen() {
  const [game, setGame] = useState<GameName>("cleaving");
  const { value: catalogue } = useLoaded(getCatalogue);
  const { start, problem } = useStart({ replace: true });

  function open(event: Event): void {
    event.preventDefault();
    const level = chosenLevel(catalogue);
    start(() => createTable({ rules: { game }, level, friends: true, ...preferences() }));
  }

  return (
    <Page title="Play with friends">
      <form class="panel fields" onSubmit={open}>
        <p class="muted">
          You get a link and a QR code to send. Friends need no account, and computer players fill
          the empty seats.
        </p>
        <NameField />
        <Choice
          label="Game"
          hint={GAME_BLURBS[game]}
          options={GAME_CHOICES}
          value={game}
          onChange={setGame}
        />
        <Problem message={problem} />
        <Button variant="primary" large type="submit">
          Make a table
        </Button>
      </form>
    </Page>
  );
}
