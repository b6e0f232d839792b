"""Playing a duplicate match: sharing out its deals, and keeping what comes back."""

import secrets
from collections.abc import Callable, Iterable
from contextlib import closing
from numbers import Real
from pathlib import Path

from cleaving_hearts.arena import workers as pools
from cleaving_hearts.arena.entrants import EntrantLike, entrant
from cleaving_hearts.arena.journal import Journal, saved_plan
from cleaving_hearts.arena.plan import Plan, checked_totals
from cleaving_hearts.arena.results import MatchResult, summarise
from cleaving_hearts.arena.schedule import batches
from cleaving_hearts.game.cores import worker_count
from cleaving_hearts.game.errors import HeartsError, shown, whole_number
from cleaving_hearts.game.rules import Rules, checked_rules
from cleaving_hearts.game.seeds import checked_seed
from cleaving_hearts.players.outside import DEFAULT_TIMEOUT

MAX_DEALS = 10_000_000
MAX_TIMEOUT = 86_400
_FRESH_SEEDS = 10**9


class MatchStopped(HeartsError):
    """A player or a worker failed. `result` covers the deals before that, if there were any."""

    def __init__(self, message: str, result: MatchResult | None = None) -> None:
        super().__init__(message)
        self.result = result


class MatchInterrupted(KeyboardInterrupt):
    """Ctrl-C was pressed. `result` covers the deals finished by then, if there were any."""

    def __init__(self, result: MatchResult | None) -> None:
        super().__init__()
        self.result = result


def play_match(
    a: EntrantLike,
    b: EntrantLike,
    rules: Rules | None = None,
    *,
    deals: int = 1000,
    seed: int | None = None,
    whole_games: bool = False,
    totals: Iterable[int] | None = None,
    results: str | Path | None = None,
    records: str | Path | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    progress: Callable[[int, int], None] | None = None,
) -> MatchResult:
    """Play each deal twice, with `a` and `b` in alternate seats and then swapped.

    A side is a class, or text as `hearts arena` takes it. A deal is one round, or with
    `whole_games` the cards of a game. `totals` starts each game part way: give one for each seat,
    or a `range` to draw them from. The file `results` keeps each deal's outcome, and a match that
    finds it there plays only the deals that it lacks. `timeout` is the seconds that an outside
    program has for each answer. `progress` hears how many deals are done, and how many there are.
    """
    rules = Rules.classic() if rules is None else checked_rules(rules)
    deals = whole_number(deals, "deals", 1, MAX_DEALS)
    count, kept = worker_count(workers), _path(results, "results")
    if not isinstance(timeout, Real) or not 0 < timeout <= MAX_TIMEOUT:
        raise HeartsError(f"timeout must be above 0 and at most {MAX_TIMEOUT:,} seconds")
    if seed is None:
        seed = (saved_plan(kept) or {}).get("seed", secrets.randbelow(_FRESH_SEEDS))
    plan = Plan(
        (entrant(a, rules), entrant(b, rules)),
        rules,
        checked_seed(seed) or 0,
        bool(whole_games) or totals is not None,
        checked_totals(rules, totals),
        float(timeout),
    )
    journal = Journal(plan, kept, _path(records, "records"))
    report = progress or (lambda done, deals: None)

    def so_far() -> MatchResult | None:
        return summarise(plan, journal.outcomes) if journal.outcomes else None

    owed = range(len(journal.outcomes), deals)
    try:
        report(min(owed.start, deals), deals)
        with closing(batches(plan, owed, records is not None, count, cluster)) as coming:
            for batch in coming:
                journal.add(batch.played)
                report(len(journal.outcomes), deals)
                if batch.failure:
                    raise MatchStopped(batch.failure, so_far())
    except pools.WorkerDied as error:
        sides = " or ".join(entered.label for entered in plan.entrants)
        raise MatchStopped(f"{error} while running {sides}", so_far()) from error
    except KeyboardInterrupt:
        raise MatchInterrupted(so_far()) from None
    return summarise(plan, journal.outcomes[:deals])


def _path(given: str | Path | None, name: str) -> Path | None:
    if given is not None and not isinstance(given, str | Path):
        raise HeartsError(f"{name} must name a file, not be {shown(given)}")
    return None if given is None else Path(given).expanduser()
