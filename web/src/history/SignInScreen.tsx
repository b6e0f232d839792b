import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { signIn } from "./api";

/** The address that `hearts` opens. It spends the secret after the #, and goes on to the start. */
export function SignInScreen() {
  const { route } = useLocation();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    signIn(location.hash.slice(1)).then(
      () => route("/", true),
      (error) => setProblem(error.message),
    );
  }, []);
  return (
    problem && (
      <Page title="You were not signed in">
        <Problem message={problem} />
        <p class="muted">
          If this browser has used the link already, it is signed in. You can <a href="/">play</a>{" "}
          either way, or <a href="/pair">use a pairing code</a>.
        </p>
      </Page>
    )
  );
}
