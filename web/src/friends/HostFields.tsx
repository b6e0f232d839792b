import type { Company, Pace } from "../net/wire";
import { SPEEDS } from "../settings/SettingsDialog";
import { Choice } from "../ui/Choice";
import { Switch } from "../ui/Field";
import type { Send } from "./useCommand";

const CLOCKS = [
  [0, "Off"],
  [10, "10 s"],
  [20, "20 s"],
  [30, "30 s"],
  [60, "60 s"],
] as const;

/** The host's settings in words, for everyone else. */
export function describeHosting(company: Company, pace: Pace): string[] {
  const { turn_seconds: seconds, wait_for_absent: wait } = company;
  return [
    `The pace is ${pace}, with ${seconds ? `${seconds} seconds a turn` : "no turn clock"}.`,
    wait ? "The table waits for anyone who drops out." : "A computer stands in if you drop out.",
  ];
}

/** What the host may change both before and during the game. */
export function HostFields({ company, pace, send }: { company: Company; pace: Pace; send: Send }) {
  return (
    <>
      <Choice
        label="Pace"
        options={SPEEDS}
        value={pace}
        onChange={(pace) => send({ type: "configure", pace })}
      />
      <Choice
        label="Turn clock"
        hint={company.turn_seconds ? "When it runs out, a computer makes that move." : undefined}
        options={CLOCKS}
        value={CLOCKS.find(([seconds]) => seconds === company.turn_seconds)?.[0] ?? 0}
        onChange={(turn_seconds) => send({ type: "configure", turn_seconds })}
      />
      <Switch
        label="Wait for anyone who drops out"
        hint="Otherwise a computer stands in until they return."
        checked={company.wait_for_absent}
        onChange={(wait_for_absent) => send({ type: "configure", wait_for_absent })}
      />
    </>
  );
}
