import { preferences, useStart } from "../home/useStart";
import { request } from "../net/api";
import type { Guide, NewLesson, TableAddress } from "../net/wire";

export const getGuide = (game: string) =>
  request<Guide>("GET", `/lessons/${encodeURIComponent(game)}`);

/** Deal a lesson and go to its table. */
export function useLessonStart(game: string) {
  const { start, problem } = useStart({ path: `/learn/${game}` });
  function begin(): void {
    const { name, pace } = preferences();
    const lesson: NewLesson = { name, pace };
    start(() => request<TableAddress>("POST", `/lessons/${game}`, lesson));
  }
  return { begin, problem };
}
