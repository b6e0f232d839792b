import { Check } from "lucide-preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface Props<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange: (value: Value) => void;
  /** Says more about the chosen option. */
  hint?: string;
  class?: string;
}

/** A few options side by side, of which one is chosen. They are radio buttons underneath. */
export function Choice<Value extends string | number>(props: Props<Value>) {
  const { label, options, value, onChange, hint } = props;
  const id = useId();
  return (
    <div
      role="radiogroup"
      class={`field ${props.class ?? ""}`}
      aria-labelledby={id}
      aria-describedby={hint ? `${id}-hint` : undefined}
    >
      <span id={id} class="field-label">
        {label}
      </span>
      <div class="choice">
        {options.map(([option, words]) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {option === value && <Check size={14} strokeWidth={2.5} />}
            {words}
          </label>
        ))}
      </div>
      {hint && (
        <span id={`${id}-hint`} class="field-hint">
          {hint}
        </span>
      )}
    </div>
  );
}
