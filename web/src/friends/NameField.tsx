import { changeSettings, NAME_LENGTH, settings, tidyName } from "../settings/store";
import { Field } from "../ui/Field";

/** The name that friends will see. It is the one in the settings, so it is typed only once. */
export function NameField() {
  return (
    <Field
      label="Your name"
      type="text"
      required
      pattern=".*\S.*"
      autocomplete="nickname"
      enterkeyhint="go"
      maxLength={NAME_LENGTH}
      defaultValue={settings.peek().name}
      onInput={(event) => changeSettings({ name: tidyName(event.currentTarget.value) })}
    />
  );
}
