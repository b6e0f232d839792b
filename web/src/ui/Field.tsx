import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface Words {
  label: string;
  hint?: string;
}

/** An input on one row with its label and hint. */
export function Field({ label, hint, ...input }: Words & ComponentProps<"input">) {
  const id = useId();
  return (
    <div class="field field-row">
      <label for={id} class="field-label">
        {label}
      </label>
      <input id={id} aria-describedby={hint ? `${id}-hint` : undefined} {...input} />
      {hint && (
        <span id={`${id}-hint`} class="field-hint">
          {hint}
        </span>
      )}
    </div>
  );
}

interface SwitchProps extends Words {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ onChange, ...rest }: SwitchProps) {
  return (
    <Field
      type="checkbox"
      role="switch"
      onChange={(event) => onChange(event.currentTarget.checked)}
      {...rest}
    />
  );
}
