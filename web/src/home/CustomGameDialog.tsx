import { useId, useState } from "preact/hooks";
import { createTable } from "../net/api";
import type { Catalogue } from "../net/wire";
import { RulesFields, standardRules } from "../rules/RulesFields";
import { changeSettings, settings } from "../settings/store";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { chosenLevel, LevelChoice } from "./LevelChoice";
import { preferences, useStart } from "./useStart";

interface Props {
  catalogue: Catalogue;
  onClose: () => void;
}

/** Any game, seats and house rules. It opens on those last dealt, which are often wanted again. */
export function CustomGameDialog({ catalogue, onClose }: Props) {
  const [rules, setRules] = useState(
    settings.value.customRules ?? standardRules(catalogue, "classic"),
  );
  const { start, problem } = useStart({ replace: true });
  const form = useId();

  function deal(event: Event): void {
    event.preventDefault();
    changeSettings({ customRules: rules });
    start(() => createTable({ rules, level: chosenLevel(catalogue), ...preferences() }));
  }

  return (
    <Dialog
      title="Custom game"
      onClose={onClose}
      actions={
        <>
          <Problem message={problem} />
          <Button variant="quiet" onClick={() => setRules(standardRules(catalogue, rules.game))}>
            Standard rules
          </Button>
          <Button variant="primary" type="submit" form={form}>
            Start game
          </Button>
        </>
      }
    >
      <form id={form} class="fields" onSubmit={deal}>
        <RulesFields catalogue={catalogue} rules={rules} onChange={setRules} />
        <LevelChoice catalogue={catalogue} />
      </form>
    </Dialog>
  );
}
