"""Cards as bit numbers and sets of cards as masks. Importing this does not load Numba.

A card is `suit * 13 + rank`, with suits in the order C D H S and the two as rank 0.
"""

RANKS = 13
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

NO_CARD = -1
BLANK = NO_CARD & 255  # the same, in bytes
JACK = DIAMONDS * RANKS + 9
QUEEN = SPADES * RANKS + 10
JOKER = 52
FACES = 53

ONE_SUIT = (1 << RANKS) - 1
EACH_TWO = sum(1 << suit * RANKS for suit in range(4))
ALL_HEARTS = ONE_SUIT << HEARTS * RANKS
ALL_SPADES = ONE_SUIT << SPADES * RANKS
SUITED = (1 << JOKER) - 1
ANY_CARD = (1 << FACES) - 1
POINT_CARDS = ALL_HEARTS | 1 << QUEEN

QUEEN_POINTS = 13
JACK_POINTS = -10
PASS_SIZE = 3
MAX_SEATS = 8
MAX_CARDS = 108
MAX_TRICKS = 26
