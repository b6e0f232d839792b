import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { giveUpTable } from "../net/api";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";

/** Give up one's place for good, after one question. */
export function LeaveButton({ table }: { table: string }) {
  const { route } = useLocation();
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string>();
  const leave = () =>
    giveUpTable(table).then(
      () => route("/", true),
      (error: Error) => setProblem(error.message),
    );
  return (
    <>
      <Problem message={problem} />
      <Button variant="quiet" onClick={() => setAsking(!asking)}>
        {asking ? "Stay" : "Leave table"}
      </Button>
      {asking && <Button onClick={leave}>Yes, leave</Button>}
    </>
  );
}
