import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import { capitalised } from "../rules/words";
import { Page } from "../ui/Page";
import "./history.css";

const TABS = {
  "/statistics": "Statistics",
  "/history": "History",
  "/practice": "Practice",
  "/pair": "Devices",
};

/** Who a game was against. Any other name is a level of computer player. */
const OPPOSITION: Record<string, string> = {
  friends: "With friends",
  deals: "Set deals",
  imported: "Imported",
};

export const levelName = (level: string) => OPPOSITION[level] ?? capitalised(level);

/** The page around the screens about your own games. */
export function Shell({ title, children }: { title: string; children: ComponentChildren }) {
  const { path } = useLocation();
  return (
    <Page title={title} class="yours">
      <nav class="tabs" aria-label="Your games">
        {Object.entries(TABS).map(([href, label]) => (
          <a key={href} href={href} aria-current={href === path && "page"}>
            {label}
          </a>
        ))}
      </nav>
      {children}
    </Page>
  );
}
