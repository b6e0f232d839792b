import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Field, Switch } from "../ui/Field";
import { changeSettings, NAME_LENGTH, settings, tidyName } from "./store";

export const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "Instant"],
] as const;

/** Every change takes effect at once, and is remembered. */
export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { name, speed, fourColour, sound, autoPlay } = settings.value;
  return (
    <Dialog
      title="Settings"
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div class="fields">
        <Field
          label="Your name"
          type="text"
          placeholder="You"
          autocomplete="nickname"
          maxLength={NAME_LENGTH}
          defaultValue={name}
          onInput={(event) => changeSettings({ name: tidyName(event.currentTarget.value) })}
        />
        <Choice
          label="Speed"
          options={SPEEDS}
          value={speed}
          onChange={(speed) => changeSettings({ speed })}
        />
        <Switch
          label="Four-colour deck"
          hint="A colour of its own for each suit."
          checked={fourColour}
          onChange={(fourColour) => changeSettings({ fourColour })}
        />
        <Switch
          label="Sounds"
          hint="Your turn, broken hearts and the queen."
          checked={sound}
          onChange={(sound) => changeSettings({ sound })}
        />
        <Switch
          label="Auto-play forced cards"
          hint="When only one card is legal, it plays itself."
          checked={autoPlay}
          onChange={(autoPlay) => changeSettings({ autoPlay })}
        />
      </div>
    </Dialog>
  );
}
