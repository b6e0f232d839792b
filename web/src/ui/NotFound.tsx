import { Page } from "./Page";

export function NotFound() {
  return (
    <Page title="Page not found">
      <p class="muted">There is nothing at this address. Check the link, or go home.</p>
    </Page>
  );
}
