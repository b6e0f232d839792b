import { Fragment } from "preact";
import { changeSettings, settings } from "../../settings/store";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/Field";
import type { Shortcut } from "../useShortcuts";

const HAND_KEYS: [keys: string[], label: string][] = [
  [["←", "→"], "Move through your hand"],
  [["↑", "↓"], "Move through the cards that you may play"],
  [["Home", "End"], "Go to your first or last card"],
  [["Enter", "Space"], "Play the card, or lift it to pass"],
];

const keyName = (key: string) => (key === "escape" ? "Esc" : key.toUpperCase());

export function ShortcutsDialog({
  shortcuts,
  onClose,
}: {
  shortcuts: Shortcut[];
  onClose: () => void;
}) {
  const rows = [
    ...HAND_KEYS,
    ...shortcuts.map(({ key, label }) => [[keyName(key)], label] as const),
  ];
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl class="shortcuts">
        {rows.map(([keys, label]) => (
          <Fragment key={label}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{label}</dd>
          </Fragment>
        ))}
      </dl>
      <Switch
        label="Single-key shortcuts"
        hint="Turn them off if speech input sets them off."
        checked={settings.value.shortcuts}
        onChange={(shortcuts) => changeSettings({ shortcuts })}
      />
    </Dialog>
  );
}
