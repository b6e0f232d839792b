"""What one seat's plays suggest about its holding one card, as numbers."""

from typing import Any

from cleaving_hearts.kernel import piles, tricks
from cleaving_hearts.kernel.bits import count, highest, lowest, widen
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import JOKER, MAX_SEATS, MAX_TRICKS, POINT_CARDS, QUEEN, RANKS
from cleaving_hearts.kernel.scoring import sole_scorer
from cleaving_hearts.kernel.state import PUBLIC, Private, Public, copy, layout
from cleaving_hearts.players.learned.network import Features
from cleaving_hearts.players.learned.sight import Sight, over, under, whole_suit
from cleaving_hearts.players.learned.vectors import features, zero

ROLES = 7
LEAD, DUCK, TAKE, TAKE_LAST, TAKE_POINTS, DISCARD, FIRST_DISCARD = range(ROLES)

type Story = Any
_PLAY = layout(card="i8", role="i8", top="i8", queen_out="i8", before=PUBLIC)
#: Each seat's face-up cards, with the state of the trick when it chose them.
STORY = layout(plays=(_PLAY, (MAX_SEATS, MAX_TRICKS)), sizes=("i8", MAX_SEATS), past=PUBLIC)

TELL = features(
    # The card
    suit=5,
    rank=RANKS,
    queen=1,
    queen_catcher=1,
    height=1,
    unseen_in_suit=1,
    twin_unseen=1,
    # The seat
    place=MAX_SEATS,
    giver=1,
    receiver=1,
    after_pass=1,
    void=4,
    points=1,
    sole_scorer=1,
    opener=1,
    # The passes that the viewer had with it, in the card's suit
    got_over=1,
    got_under=1,
    got_highest=1,
    got_lowest_rank=1,
    got_high_spade=1,
    gave_in_suit=1,
    # Its plays in the card's suit, by role
    played_rank=RANKS,
    instead=ROLES * 5,
    just_under=ROLES,
    just_over=ROLES,
    # Its other plays
    led=4,
    followed=4,
    discarded=4,
    led_other=2,
    discarded_other=2,
    discarded_lowest=1,
    discarded_points=1,
    spared_queen=1,
    flushed_queen=1,
    took_points=1,
)


@compiled
def read_story(public: Public, story: Story) -> None:
    """Fill `story` by replaying the face-up cards."""
    zero(story)
    past, players = story.past, public.rules.players
    copy(past.rules, public.rules)
    past.pass_offset = public.pass_offset
    tricks.start_trick(past, public.openers)
    while past.trick < public.trick or past.played != public.played:
        top = tricks.top_rank(tricks.winning_cards(past))
        stake = (past.table.once | past.jackpot.once) & POINT_CARDS
        led, last = past.led, count(past.played | past.wave) == players
        queen_out, wave = (past.rules.deck.once & ~past.seen.once) >> QUEEN & 1, past.wave
        for seat in range(players):
            if wave >> seat & 1:
                copy(story.plays[seat, past.trick].before, past)
        while wave:
            seat, wave = lowest(wave), wave & wave - 1
            play, card = story.plays[seat, past.trick], public.cards[past.trick * players + seat]
            play.card, play.top, play.queen_out = card, top, queen_out
            if not led:
                play.role = LEAD
            elif not led >> card & 1:
                play.role = DISCARD if past.trick else FIRST_DISCARD
            elif card % RANKS < top:
                play.role = DUCK
            else:
                play.role = TAKE_POINTS if stake else TAKE_LAST if last else TAKE
            story.sizes[seat] += 1
            tricks.show(past, seat, widen(card))
        tricks.end_wave(past)


@compiled
def describe_holding(
    public: Public, own: Private, sight: Sight, story: Story, seat: int, card: int, x: Features
) -> None:
    """Fill the `TELL` record `x` for `seat` holding `card`."""
    zero(x)
    players, unseen, suit = public.rules.players, sight.unseen, piles.suit_mask(card)
    x.suit[card // RANKS] = x.rank[card % RANKS] = x.place[(seat - own.seat) % players] = 1
    x.queen, x.queen_catcher = card == QUEEN, unseen.once >> QUEEN & over(QUEEN) >> card & 1
    x.height = (piles.size(unseen, under(card)) + 0.5) / (piles.size(unseen, suit) + 0.5)
    x.unseen_in_suit = piles.size(unseen, suit) / (2 * players)
    x.twin_unseen = unseen.twice >> card & 1
    x.points, x.sole_scorer = public.points[seat] / 13, sole_scorer(public) == seat
    x.opener = public.openers >> seat & 1
    for each in range(4):
        x.void[each] = whole_suit(each) & ~public.lacks[seat] == 0
    if public.pass_offset:
        _passes(public, own, seat, card, x)
    for number in range(story.sizes[seat]):
        play = story.plays[seat, number]
        if suit >> play.card & 1:
            _in_suit(play, card, unseen.once, x)
        if play.card != JOKER:
            _any_suit(play, card, x)


@inlined
def _passes(public: Public, own: Private, seat: int, card: int, x: Features) -> None:
    players, suit, got = public.rules.players, piles.suit_mask(card), own.received
    x.after_pass = 1
    if seat == (own.seat + public.pass_offset) % players:
        x.receiver, x.gave_in_suit = 1, piles.size(own.passed, suit)
    if own.seat == (seat + public.pass_offset) % players:
        x.giver, x.got_high_spade = 1, piles.size(got, ~under(QUEEN) & piles.suit_mask(QUEEN))
        x.got_over, x.got_under = piles.size(got, over(card)), piles.size(got, under(card))
        x.got_highest = (highest(got.once & suit) % RANKS + 1) / RANKS if got.once & suit else 0
        x.got_lowest_rank = 1.0
        for each in range(4):
            if got.once & whole_suit(each):
                rank = lowest(got.once & whole_suit(each)) % RANKS
                x.got_lowest_rank = min(x.got_lowest_rank, rank / RANKS)


@inlined
def _in_suit(play: Any, card: int, unseen: int, x: Features) -> None:
    """The seat chose `play.card` when, if it holds `card`, it could have played that instead."""
    x.played_rank[play.card % RANKS] += 1
    way = 4 if card == play.card else 2 * (card > play.card) + (card % RANKS >= play.top)
    x.instead[play.role * 5 + way] += 1
    if card < play.card:
        x.just_under[play.role] += 1 / (1 + count(unseen & over(card) & under(play.card)))
    elif card > play.card:
        x.just_over[play.role] += 1 / (1 + count(unseen & under(card) & over(play.card)))


@inlined
def _any_suit(play: Any, card: int, x: Features) -> None:
    suit, rank = play.card // RANKS, play.card % RANKS
    other, higher = suit != card // RANKS, int(card % RANKS > rank)
    if play.role == LEAD:
        x.led[suit] += 0.5
        x.led_other[higher] += other / 2
        x.flushed_queen += play.queen_out & under(QUEEN) >> play.card
    elif play.role >= DISCARD:
        x.discarded[suit] += 0.5
        x.discarded_other[higher] += other / 2
        x.discarded_lowest = max(x.discarded_lowest, 1 - rank / RANKS)
        x.discarded_points += (POINT_CARDS >> play.card & 1) / 2
        if play.role == DISCARD and play.card != QUEEN:
            x.spared_queen = 1
    else:
        x.followed[suit] += 1 / 3
        x.took_points += (play.role == TAKE_POINTS) / 2
