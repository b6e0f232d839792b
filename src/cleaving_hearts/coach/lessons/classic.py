"""The lesson in classic Hearts, for someone who has never played a trick."""

from cleaving_hearts.coach.lessons.script import Lesson, Step
from cleaving_hearts.game.rules import Rules

CLASSIC = Lesson(
    rules=Rules.classic(round_limit=1),
    deal=(
        "5C AC 4D 6D 3S 5S 8S KS AS 3H 6H 9H AH",
        "2C 3C 4C JC QC 2D 7D TD QD AD 2S 9S 5H",
        "8C 9C KC 3D 5D 8D 9D JD 4S 2H 8H JH QH",
        "6C 7C TC KD 6S 7S TS JS QS 4H 7H TH KH",
    ),
    passing=Step(
        title="The pass",
        ask="Points are bad: each heart is 1, and the queen of spades 13. "
        "High cards catch them, so pass both aces and the king.",
        choices="KS AS AH",
        others="QC QD AD  KC JH QH  KD QS KH",
    ),
    tricks=(
        Step(
            title="Follow suit",
            ask="The two of clubs opens, and you must follow with a club. "
            "The first trick is safe from points, so shed your ace.",
            choices="AC",
            others="2C 9C KC",
            result="The highest club takes the trick. That is you, but it cost nothing. "
            "The winner leads next.",
        ),
        Step(
            title="Lead",
            ask="You may lead any suit but hearts, until one has been played. "
            "Lead your last club, and you will have none left to follow with.",
            choices="5C",
            others="JC 8C TC",
            result="{1} takes it, and you are out of clubs. Just as well: "
            "{3} passed you the queen of spades.",
        ),
        Step(
            title="Discard",
            ask="When you cannot follow suit you may play any card, and it cannot win. "
            "Get rid of the queen!",
            choices="QS",
            others="4C QC 6C",
            result="{2} played the highest club, and takes your queen with it: 13 points.",
        ),
        Step(
            title="Duck",
            ask="{3} has no diamonds, and discards a heart. "
            "Your king would win it, so duck under the eight with a low diamond.",
            choices="4D 6D",
            others="TD 8D QH",
            result="{1} takes the point. Hearts are now broken: from here on they may be led.",
        ),
        Step(
            title="Lose with a high card",
            ask="Hearts are led. Play your highest card that still loses, the nine, "
            "and save the low ones for later.",
            choices="9H",
            others="5H 8H JH",
            result="Four points for {3}. One twist: whoever takes all 26 points shoots the moon, "
            "and the others score 26 instead.",
        ),
    ),
    closing="Finish the round on your own. A real game goes on until someone has 100 points, "
    "and the lowest total wins.",
)
