"""The lesson in Cleaving Hearts, for someone who knows the classic game."""

from cleaving_hearts.coach.lessons.script import Lesson, Step
from cleaving_hearts.game.rules import Rules

CLEAVING = Lesson(
    rules=Rules.cleaving(players=8, passing=False, round_limit=1),
    deal=(
        "9C KC AC 2D 4D QD KD 3S 4S 6S JS 5H TH",
        "3C 7C 9C QC TD QD KD 9S KS 3H 7H TH JH",
        "2C 4C TC KC 3D 8D JD 4S 5S 8S QS 2H 9H",
        "5C 6C JC AC 6D 7D 3S JS AS 4H 6H KH AH",
        "3C 7C 8C TC 2D 5D 9D AD 2S 9S TS 5H QH",
        "4C 5C 6C 8C QC 4D 9D JD 6S KS 2H 8H JH",
        "2C 3D 5D 7D TD 2S 5S 8S AS 3H 7H 8H KH",
        "JC 6D 8D AD 7S 7S TS QS 4H 6H 9H QH AH",
    ),
    tricks=(
        Step(
            title="A split lead",
            ask="Two decks, so {2} and {6} both lead a two of clubs. Play spreads from each "
            "in waves; you choose together with {4}. Play your nine.",
            choices="9C",
            others="7C 2C AC TC 4C 2C JC",
            result="{3} alone played the highest club. A lone winner leads alone, "
            "as in classic Hearts.",
        ),
        Step(
            title="A tie",
            ask="Every card has a twin, so watch for two aces. "
            "Nothing beats them: shed your queen of diamonds.",
            choices="QD",
            others="TD JD 6D AD 9D 3D AD",
            result="{4} and {7} tied, so both win and both lead the next trick. "
            "A tie splits the lead.",
        ),
        Step(
            title="Follow either suit",
            ask="{4} leads a diamond and {7} a spade. Both count as led, "
            "so you may follow either. Play your four of diamonds or of spades.",
            choices="4D 4S",
            others="KD 8D JS 5D KS 8S 7S",
            result="The highest rank in any led suit wins. {1}’s king of diamonds "
            "ties with {5}’s king of spades.",
        ),
        Step(
            title="Sharing",
            ask="Two hearts fall on a club trick. Your ace would take both, "
            "so tie with {2} instead: play your king.",
            choices="KC",
            others="3C KC 6C 8C 5C 8H QH",
            result="Winners share the points equally: one heart for you, and one for {2}.",
        ),
        Step(
            title="The jackpot",
            ask="You and {2} now lead together, and neither sees the other’s card. "
            "Lead your three of spades to flush out a queen.",
            choices="3S",
            others="9S 5S AS TS 6S AS QS",
            result="{3} and {6} tie, but one queen cannot be shared. "
            "What cannot be shared waits in the jackpot.",
        ),
        Step(
            title="Dodge the jackpot",
            ask="The next lone winner takes the jackpot’s 13 points. "
            "Stay out of it with a low diamond or spade.",
            choices="2D 4D 4S 6S",
            others="QD 3D 7D 9D JD 2S TS",
            result="{1} won alone, and takes the jackpot. "
            "Had it lasted beyond the final trick, nobody would have scored it.",
        ),
    ),
    closing="Finish the round on your own, and mind the second queen. "
    "A real game starts with a pass, and goes on to 100 points.",
)
