import { Page } from "./Page";
import { Problem } from "./Problem";

export function NotFound() {
  return (
    <Page title="Page not found">
      <p class="muted">There is nothing at this address. Check the link, or go home.</p>
    </Page>
  );
}

/** Stands in for a screen whose code did not arrive: the server has stopped, or been upgraded. */
export function NotLoaded() {
  return (
    <Page title="This page did not load">
      <Problem message="Check that the server is running." onRetry={() => location.reload()} />
    </Page>
  );
}
