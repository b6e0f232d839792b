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
  "/review/:id/:round?": async () => (await import("./coach/review/ReviewScreen")).ReviewScreen,
  "/practice": async () => (await import("./coach/review/PracticeScreen")).PracticeScreen,
  "/daily": async () => (await import("./daily/DailyScreen")).DailyScreen,
  "/deal/:id": async () => (await import("./daily/ResultScreen")).ResultScreen,
  "/history": async () => (await import("./history/HistoryScreen")).HistoryScreen,
  "/statistics": async () => (await import("./history/StatisticsScreen")).StatisticsScreen,
  "/pair": async () => (await import("./history/PairScreen")).PairScreen,
  "/signin": async () => (await import("./history/SignInScreen")).SignInScreen,
  "/puzzle": async () => (await import("./puzzle/ShelfScreen")).ShelfScreen,
  "/puzzle/:id": async () => (await import("./puzzle/PuzzleScreen")).PuzzleScreen,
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
