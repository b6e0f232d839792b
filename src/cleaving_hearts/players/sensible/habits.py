"""How much each thing matters to `sensible`. Costs are in points, and the rest are proportions."""

# What it expects of the other players.
EAGER_WHEN_CLEAN = 0.38  # how often a seat that could duck a trick without points goes over instead
EAGER_WHEN_DIRTY = 0.016
EAGER_OVER_QUEEN = 0.28  # and how much of that is left when the queen could fall on it
TIES = 0.6  # how often a seat plays a card that ties or cancels, when it has one
HEART_DISCARDS = 0.65  # how often a seat that cannot follow throws a heart
QUEEN_FEAR = 5.4  # how many times over it counts the risk that one throws the queen
SHORT_SUITS = 0.19  # the extra chance of a void, since players pass and discard to make them

# What a card kept in hand will cost.
COVER = 0.24  # lower cards that leave other hands in each round of the suit
SAFETY = 9.0  # lower cards still out at which a card is half exposed
SHELTER = 0.06  # how much each higher card still out protects it
DEPTH = 0.55  # how much each guard puts its turn off
DEAD_SUIT = 0.47  # what is left of its danger once nobody else can lead the suit
CROWD = 0.61  # how quickly discards grow unlikely with the cards still out in the suit
SIDE_CARD = 9.1
SIDE_CARD_HEARTS = 0.86
SIDE_CARD_QUEEN = 1.7
HEART_CARD = 11.0
LOW_SPADE = 0.5  # a spade below the queen, against a club or a diamond
HIGH_SPADE = 1.3  # the king or the ace, unguarded, while a queen is out
HIGH_SPADE_GUARD = 0.66
OWN_QUEEN = 3.9
OWN_QUEEN_GUARD = 0.26
OWN_QUEEN_LATE = 0.82
OWN_QUEEN_SIDE = 1.8  # side cards are still dangerous with the queen in hand: they take the lead
NO_EXIT = 3.8
VOID = 0.15  # the part of a hand's danger that a void sheds
VOID_FADE = 0.5  # and what each card left in the suit keeps of that
VOID_NEEDS = 1.0  # cards out in the suit at which a void is half as useful
HEART_VOID = 0.45
JACK_CATCHER = 2.0  # the worth of each diamond that can take the jack

# What a card costs as it is played.
LEAD_WITHOUT_EXIT = 1.1
LEAD = 0.41
FLUSH = 0.5
FLUSH_WITH_HIGH_SPADE = 1.2
LEAD_OWN_QUEENS_SUIT = 0.76
LEAD_LONG_SUIT = 0.11
GIVE_HEART = 1.0
GIVE_JACK = 0.2
JOKER = 1.0
HIGH_CARD = 0.005

# Stopping a moon.
ALARM_QUEEN = 2.1  # a queen taken alarms it as much as this many hearts
ALARM_HALF = 6.8  # hearts in one pile at which it is half alarmed
STOP_MOON = 9.8
FEED_STOPPER = 28.0
FEED_SHOOTER = 1.6
HEART_STOPPER = 6.6  # the worth of keeping the top heart
SIDE_STOPPER = 6.7
KEEP_STOPPERS = 1.0
