import type { ComponentType } from "preact";
import { lazy, Route, Router } from "preact-iso";
import { NotFound } from "./ui/NotFound";

// biome-ignore lint/suspicious/noExplicitAny: each screen takes the props that its path names
type Screen = ComponentType<any>;

/** One line for each screen, loaded on its first visit. A path's `:names` become its props. */
const SCREENS: Record<string, () => Promise<Screen>> = {};

const routes = Object.entries(SCREENS).map(([path, load]) => (
  <Route key={path} path={path} component={lazy(load)} />
));

export function Routes() {
  return (
    <Router>
      {routes}
      <Route default component={NotFound} />
    </Router>
  );
}
