import type { RulesInForce } from "../net/wire";
import { GAME_TITLES } from "../rules/words";
import { Dialog } from "../ui/Dialog";
import { HowToPlay } from "./HowToPlay";

export function HelpDialog({ rules, onClose }: { rules: RulesInForce; onClose: () => void }) {
  return (
    <Dialog title={`How to play ${GAME_TITLES[rules.game]}`} onClose={onClose} wide>
      <HowToPlay rules={rules} heading="h3" />
    </Dialog>
  );
}
