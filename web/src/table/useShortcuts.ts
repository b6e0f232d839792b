import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../settings/store";

export interface Shortcut {
  key: string;
  label: string;
  onClick?: () => void;
  disabled?: boolean;
}

/** Whether a key press is the table's to answer, and not a dialog's, a field's or the browser's. */
export function isForTable(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const elsewhere = "dialog, aside, input, select, textarea";
  return !document.querySelector("dialog:modal") && !(event.target as Element).closest?.(elsewhere);
}

/** Single-key shortcuts, which can be turned off: speech input sets them off by accident. */
export function useShortcuts(shortcuts: Shortcut[]): void {
  const current = useRef(shortcuts);
  current.current = shortcuts;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      if (!isForTable(event) || (key.length === 1 && !settings.peek().shortcuts)) return;
      const shortcut = current.current.find((one) => one.key === key);
      if (!shortcut?.onClick || shortcut.disabled) return;
      event.preventDefault();
      shortcut.onClick();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
