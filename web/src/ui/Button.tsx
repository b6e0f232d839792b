import type { ComponentProps } from "preact";
import "./button.css";

interface Look {
  /** `primary` is the one thing to do now; `quiet` has no background. */
  variant?: "primary" | "secondary" | "quiet";
  large?: boolean;
  class?: string;
}

function classes({ variant = "secondary", large, class: extra }: Look): string {
  return ["button", `button-${variant}`, large && "button-large", extra].filter(Boolean).join(" ");
}

export function Button({ variant, large, ...rest }: Look & ComponentProps<"button">) {
  return <button type="button" {...rest} class={classes({ variant, large, class: rest.class })} />;
}

/** A link that looks like a button. */
export function LinkButton({ variant, large, ...rest }: Look & ComponentProps<"a">) {
  return <a {...rest} class={classes({ variant, large, class: rest.class })} />;
}
