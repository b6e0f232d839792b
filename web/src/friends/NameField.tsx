import { changeSettings, NAME_LENGTH, settings, tidyName } from "../settings/store";
import "../ui/fields.css";

/** The name that friends will see. It is the one in the settings, so it is typed only once. */
export function NameField() {
  return (
    <label class="field">
      <span class="field-label">Your name</span>
      <input
        type="text"
        required
        pattern=".*\S.*"
        autocomplete="nickname"
        enterkeyhint="go"
        maxLength={NAME_LENGTH}
        defaultValue={settings.peek().name}
        onInput={(event) => changeSettings({ name: tidyName(event.currentTarget.value) })}
      />
    </label>
  );
}
