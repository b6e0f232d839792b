import { useCallback, useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useStart } from "../home/useStart";
import { getInvitation, joinTable } from "../net/api";
import type { Invitation } from "../net/wire";
import { GAME_TITLES } from "../rules/words";
import { settings } from "../settings/store";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { NameField } from "./NameField";

/** The secret after the `#`, without any full stop or bracket that a chat app left on the link. */
function useInvite(): string {
  const read = () => location.hash.match(/[\w-]{1,64}/)?.[0] ?? "";
  const [invite, setInvite] = useState(read);
  useEffect(() => {
    const changed = () => setInvite(read());
    addEventListener("hashchange", changed);
    return () => removeEventListener("hashchange", changed);
  }, []);
  return invite;
}

function prospects({ started, free_seats: free }: Invitation): string {
  if (!free) return "Every seat is taken, but you can watch.";
  if (started) return "The game has begun. You can watch, and ask for a computer player’s seat.";
  return free === 1 ? "One seat is free." : `${free} seats are free.`;
}

/** The screen that an invite link opens. */
export function JoinScreen() {
  const invite = useInvite();
  const { route } = useLocation();
  const loaded = useLoaded(useCallback(() => getInvitation(invite), [invite]));
  const { start, problem } = useStart({ replace: true });
  const invitation = loaded.value;

  useEffect(() => {
    if (invitation?.joined) route(`/table/${invitation.joined}`, true);
  }, [invitation]);

  function join(event: Event): void {
    event.preventDefault();
    start(() => joinTable({ invite, name: settings.peek().name }));
  }

  if (!invitation || invitation.joined) {
    return (
      <Page title="Join a table">
        <Problem message={loaded.problem} onRetry={loaded.reload} />
      </Page>
    );
  }
  const { host, rules, started, free_seats: free } = invitation;
  return (
    <Page title="Join a table">
      <form class="panel fields" onSubmit={join}>
        <div class="field">
          <h2>
            <bdi>{host}</bdi> invites you to {GAME_TITLES[rules.game]}
          </h2>
          <p class="muted">{prospects(invitation)}</p>
        </div>
        <NameField />
        <Problem message={problem} />
        <Button variant="primary" large type="submit">
          {started || !free ? "Watch" : "Take a seat"}
        </Button>
      </form>
    </Page>
  );
}
