from datetime import date, timedelta

import pytest

import cleaving_hearts as ch
from cleaving_hearts.coach.choices import choices_of, make_move, moves_of
from cleaving_hearts.coach.codes import ALPHABET, SetDeal, read_code
from cleaving_hearts.coach.daily import daily_deal
from cleaving_hearts.coach.tally import queens_and_moons
from tests.coach.games import played

RULES = [
    *(ch.Rules.classic(players) for players in range(3, 7)),
    ch.Rules.classic(jack_of_diamonds=True, moon="subtract", queen_breaks_hearts=True),
    *(ch.Rules.cleaving(players, jokers) for players in range(4, 9) for jokers in (True, False)),
    *(ch.Rules.cancellation(players) for players in range(5, 9)),
]
CLASSIC_CODE = daily_deal("classic", date(2027, 1, 1)).code


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_a_code_holds_the_rules_the_pass_the_seat_and_every_hand(rules):
    for seed in range(rules.players):
        hands = ch.Round(rules, seed).deal
        code = SetDeal(rules, hands, seed, rules.players - 1 - seed).code
        deal = read_code(code)
        assert tuple(map(tuple, deal.hands)) == hands
        assert (deal.pass_offset, deal.seat) == (seed, rules.players - 1 - seed)
        assert deal.rules.to_dict() == rules.to_dict() | {"round_limit": 1}
        assert len(code) <= (36 if rules.players == 4 and rules.game == "classic" else 80)


@pytest.mark.parametrize(
    "mangle",
    [
        str.lower,
        lambda code: f' "{code}".\n',
        lambda code: code.replace("-", " "),
        lambda code: code.replace("-", "–\n"),
        lambda code: code.replace("0", "O").replace("1", "l"),
    ],
)
def test_a_code_survives_being_sent(mangle):
    assert read_code(mangle(CLASSIC_CODE)).code == CLASSIC_CODE


def test_a_slip_in_a_code_is_noticed():
    letters = CLASSIC_CODE.replace("-", "")
    for place in range(len(letters)):
        for slip in {"", *ALPHABET} - {letters[place]}:
            with pytest.raises(ch.HeartsError, match="wrong or missing"):
                read_code(letters[:place] + slip + letters[place + 1 :])
    for text in ("", "hello, you!", "A" * 5000):
        with pytest.raises(ch.HeartsError, match="not a deal code"):
            read_code(text)


def test_the_daily_deal_never_changes():
    assert CLASSIC_CODE == "CG9WA-361RN-3PWHQ-V0JMX-V1449-4"
    days = [date(2027, 1, 1) + timedelta(days) for days in range(8)]
    deals = [daily_deal(game, day) for game in ("classic", "cleaving") for day in days]
    assert len({deal.code for deal in deals}) == len(deals)


@pytest.mark.parametrize("rules", [RULES[1], RULES[7], RULES[-1]], ids=repr)
def test_a_rounds_moves_and_choices_retrace_it(rules):
    whole = played(rules, 4, rounds=1, levels="random").rounds[0]
    again = ch.Round(rules, deal=whole.deal, pass_offset=whole.pass_offset)
    for seat, cards in moves_of(whole):
        if seat == 2:
            owed = choices_of(again, 2)[-1]
            assert not owed.played
            assert not owed.view.has_chosen
            assert owed.view.hand == again.view(2).hand
        make_move(again, seat, cards)
    assert again.tricks == whole.tricks
    played_cards = [choice.played[0] for choice in choices_of(whole, 2)[1:]]
    assert played_cards == [trick.cards[2] for trick in whole.tricks]


def test_queens_and_moons_are_counted():
    game = played(ch.Rules.classic(target=1000), 2, rounds=100, levels="random")
    rounds = [one for one in game.rounds if one.over]
    queens, moons = queens_and_moons(game)
    takers = [t.takers[0] for one in rounds for t in one.tricks if ch.Card("QS") in t.cards]
    assert queens == [takers.count(seat) for seat in range(4)]
    assert moons == [sum(one.points[seat] == 26 for one in rounds) for seat in range(4)]
    assert any(moons)

    game = played(ch.Rules.cleaving(target=1000), 2, rounds=30, levels="random")
    lost = sum(one.view(None).jackpot.count(ch.Card("QS")) for one in game.rounds[:30])
    assert sum(queens_and_moons(game)[0]) == 60 - lost
