import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { LinkButton } from "./Button";
import "./page.css";

/** Name the browser tab after the screen on show. */
export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Cleaving Hearts` : "Cleaving Hearts";
  }, [title]);
}

interface Props {
  title: string;
  wide?: boolean;
  class?: string;
  /** Where the link at the top goes, if not home. */
  back?: { href: string; label: string };
  children: ComponentChildren;
}

/** The frame of a scrolling screen: a way home, a heading and the tab's title. */
export function Page({ title, wide, class: extra = "", back, children }: Props) {
  useTitle(title);
  return (
    <main class={`page ${wide ? "page-wide" : ""} ${extra}`}>
      <header>
        <LinkButton variant="quiet" class="page-home" href={back?.href ?? "/"}>
          <ChevronLeft size={18} /> {back?.label ?? "Home"}
        </LinkButton>
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}
