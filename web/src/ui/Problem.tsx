import { Button } from "./Button";
import "./page.css";

/** What went wrong, if anything did. Screen readers announce it. */
export function Problem({ message, onRetry }: { message?: string; onRetry?: () => void }) {
  if (!message) return null;
  return (
    <div class="problem" role="alert">
      <p>{message}</p>
      {onRetry && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}
