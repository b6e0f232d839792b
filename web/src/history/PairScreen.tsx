import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { QrCode } from "../friends/Invite";
import type { PairingCode } from "../net/wire";
import { plural } from "../table/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Field } from "../ui/Field";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { getHistory, getPairingCode, pair } from "./api";
import { Shell } from "./Shell";

function Offer() {
  const [offer, setOffer] = useState<PairingCode>();
  const [problem, setProblem] = useState<string>();
  const site = offer?.sites.find((one) => one === location.origin) ?? offer?.sites[0];
  function make(): void {
    setProblem(undefined);
    getPairingCode().then(setOffer, (error) => setProblem(error.message));
  }
  return (
    <section class="panel fields">
      <h2>Take your history elsewhere</h2>
      <p class="muted">
        A pairing code lets one more browser be you, with your history and your seats. Keep it to
        yourself.
      </p>
      {offer && (
        <>
          <output aria-label="Your pairing code">{offer.code}</output>
          {site && <QrCode text={`${site}/pair#${offer.code}`} />}
          <p>
            Enter it at <code>{site ?? location.origin}/pair</code> within {offer.minutes} minutes.
            {!site && (
              <>
                {" "}
                For a phone, first start the server with <code>hearts serve --share</code>.
              </>
            )}
          </p>
        </>
      )}
      <Problem message={problem} />
      <Button onClick={make}>{offer ? "Make another code" : "Make a pairing code"}</Button>
    </section>
  );
}

function Accept() {
  const { route } = useLocation();
  const [code, setCode] = useState(location.hash.slice(1));
  const [bring, setBring] = useState("");
  const [problem, setProblem] = useState<string>();
  const { value: own, problem: unloaded, reload } = useLoaded(getHistory);

  function submit(event: Event): void {
    event.preventDefault();
    // Neither answer is safe to assume: this may be a friend's browser, or the only way to them.
    if (own?.count && !bring) setProblem("First say what should happen to this browser’s games.");
    else
      pair({ code, bring_games: bring === "bring" }).then(
        () => route("/history", true),
        (error) => setProblem(error.message),
      );
  }

  return (
    <form class="panel fields" onSubmit={submit}>
      <h2>Bring a history here</h2>
      <p class="muted">Use only a code that you made yourself, in your other browser.</p>
      <Field
        label="Pairing code"
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        maxLength={200}
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      {own && own.count > 0 && (
        <Choice
          label={`This browser has ${plural(own.count, "game")} of its own`}
          options={[
            ["bring", "Add to that history"],
            ["leave", "Leave behind"],
          ]}
          value={bring}
          onChange={setBring}
          hint="Adding joins the two histories, in every browser that has either. Games left behind can be reached only from another browser that has them."
        />
      )}
      <Problem message={unloaded} onRetry={reload} />
      <Problem message={problem} />
      <Button type="submit" variant="primary" disabled={!own}>
        Pair this browser
      </Button>
    </form>
  );
}

export function PairScreen() {
  return (
    <Shell title="Your other devices">
      <div class="pairing">
        {!location.hash && <Offer />}
        <Accept />
      </div>
    </Shell>
  );
}
