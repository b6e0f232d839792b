"""A guided round of each main game. Importing this does not load Numba."""

from cleaving_hearts.coach.lessons.classic import CLASSIC
from cleaving_hearts.coach.lessons.cleaving import CLEAVING
from cleaving_hearts.coach.lessons.script import LEARNER, Lesson, ScriptedPlayer

__all__ = ["LEARNER", "LESSONS", "Lesson", "ScriptedPlayer"]

LESSONS = {lesson.rules.game: lesson for lesson in (CLASSIC, CLEAVING)}
