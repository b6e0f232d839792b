import { type ReadonlySignal, signal } from "@preact/signals";

/** An object that this browser keeps and its tabs share, and the function that replaces it. */
export function remembered<Value extends object>(
  key: string,
  defaults: Value,
): [ReadonlySignal<Value>, (value: Value) => void] {
  function load(): Value {
    try {
      return { ...defaults, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
    } catch {
      return defaults;
    }
  }

  const current = signal(load());
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) current.value = load();
  });

  function save(value: Value): void {
    current.value = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full: the change still holds until the tab closes.
    }
  }
  return [current, save];
}
