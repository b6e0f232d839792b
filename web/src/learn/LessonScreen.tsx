import { useCallback } from "preact/hooks";
import { TableScreen } from "../table/TableScreen";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useLoaded";
import { getGuide } from "./lessons";
import { useGuide } from "./useGuide";

/** The real table, with a lesson's guide beside it. */
export function LessonScreen({ game, id }: { game: string; id: string }) {
  const load = useCallback(async () => ({ game, guide: await getGuide(game) }), [game]);
  const { value, problem, reload } = useLoaded(load);
  if (problem) {
    return (
      <Page title="The lesson did not load">
        <Problem message={problem} onRetry={reload} />
      </Page>
    );
  }
  if (value?.game !== game) return null;
  return <TableScreen id={id} guide={useGuide.bind(null, value.guide)} />;
}
