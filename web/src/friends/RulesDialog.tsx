import { useId, useState } from "preact/hooks";
import type { TableConnection } from "../net/connection";
import type { Catalogue, RulesInForce } from "../net/wire";
import { RulesFields } from "../rules/RulesFields";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useCommand } from "./useCommand";

interface Props {
  table: TableConnection;
  catalogue: Catalogue;
  rules: RulesInForce;
  onClose: () => void;
}

/** The host changes the game, its seats and its house rules, all at once. */
export function RulesDialog({ table, catalogue, rules: current, onClose }: Props) {
  const [rules, setRules] = useState(current);
  const { send, problem } = useCommand(table);
  const form = useId();

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (await send({ type: "configure", rules })) onClose();
  }

  return (
    <Dialog
      title="Game and rules"
      onClose={onClose}
      actions={
        <>
          <Problem message={problem} />
          <Button variant="primary" type="submit" form={form}>
            Save
          </Button>
        </>
      }
    >
      <form id={form} class="fields" onSubmit={save}>
        <RulesFields catalogue={catalogue} rules={rules} onChange={setRules} />
      </form>
    </Dialog>
  );
}
