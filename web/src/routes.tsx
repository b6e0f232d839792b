import type { ComponentType } from "preact";
import { lazy, Route, Router } from "preact-iso";
import { HomeScreen } from "./home/HomeScreen";
import { NotFound, NotLoaded } from "./ui/NotFound";

// biome-ignore lint/suspicious/noExplicitAny: each screen takes the props that its path names
type Screen = ComponentType<any>;

/** One line for each screen, loaded on its first visit. A path's `:names` become its props. */
const SCREENS: Record<string, () => Promise<Screen>> = {
  "/friends": async () => (await import("./friends/HostScreen")).HostScreen,
  "/join": async () => (await import("./friends/JoinScreen")).JoinScreen,
  "/help/:game?": async () => (await import("./help/HelpScreen")).HelpScreen,
  "/learn": async () => (await import("./learn/LearnScreen")).LearnScreen,
  "/learn/:game/:id": async () => (await import("./learn/LessonScreen")).LessonScreen,
  "/table/:id": async () => (await import("./table/TableScreen")).TableScreen,
};

const routes = Object.entries(SCREENS).map(([path, load]) => (
  <Route key={path} path={path} component={lazy(() => load().catch(() => NotLoaded))} />
));

export function Routes() {
  return (
    <Router>
      <Route path="/" component={HomeScreen} />
      {routes}
      <Route default component={NotFound} />
    </Router>
  );
}
