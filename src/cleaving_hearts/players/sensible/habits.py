"""How much each thing matters to `sensible`. Costs are in points, and the rest are proportions."""

# What it expects of the other players.
EAGER_WHEN_CLEAN = 0.6  # how often a seat that could duck a trick without points goes over instead
EAGER_WHEN_DIRTY = 0.05
EAGER_OVER_QUEEN = 0.1  # and how much of that is left when the queen could fall on it
TIES = 0.6  # how often a seat plays a card that ties or cancels, when it has one
HEART_DISCARDS = 0.6  # how often a seat that cannot follow throws a heart
QUEEN_DISCARDS = 1.0
SHORT_SUITS = 0.05  # the extra chance of a void, since players pass and discard to make them

# What a card kept in hand will cost.
COVER = 1.2  # lower cards that leave other hands in each round of the suit
SAFETY = 2.0  # lower cards still out at which a card is half exposed
SHELTER = 0.15  # how much each higher card still out protects it
DEPTH = 0.8  # how much each guard puts its turn off
DEAD_SUIT = 0.2  # what is left of its danger once nobody else can lead the suit
CROWD = 0.5  # how quickly discards grow unlikely with the cards still out in the suit
SIDE_CARD = 0.2
SIDE_CARD_HEARTS = 1.5
SIDE_CARD_QUEEN = 4.0
HEART_CARD = 2.5
HEART_CARD_QUEEN = 1.5
LOW_SPADE = 0.5  # a spade below the queen, against a club or a diamond
HIGH_SPADE = 6.0  # the king or the ace, unguarded, while a queen is out
HIGH_SPADE_GUARD = 0.55
OWN_QUEEN = 9.0
OWN_QUEEN_GUARD = 0.65
OWN_QUEEN_LATE = 1.5
OWN_QUEEN_SIDE = 0.3  # side cards are still dangerous with the queen in hand: they take the lead
NO_EXIT = 1.5
VOID = 0.2  # the part of a hand's danger that a void sheds
VOID_FADE = 0.45  # and what each card left in the suit keeps of that
VOID_NEEDS = 3.0  # cards out in the suit at which a void is half as useful
SPADE_VOID = 0.5
HEART_VOID = 0.5
JACK_CATCHER = 2.0  # the worth of each diamond that can take the jack

# What a card costs as it is played.
POINTS_NOW = 1.0
LEAD_WITHOUT_EXIT = 2.0
LEAD = 0.0
FLUSH = 1.0
FLUSH_WITH_HIGH_SPADE = -0.5
LEAD_OWN_QUEENS_SUIT = 0.5
LEAD_HEART = 0.0
LEAD_LONG_SUIT = 0.0
GIVE_HEART = 0.1
GIVE_JACK = 0.2
JOKER = 1.0
HIGH_CARD = 0.02

# Stopping a moon.
ALARM_QUEEN = 3.0  # a queen taken alarms it as much as this many hearts
ALARM_HALF = 7.0  # hearts in one pile at which it is half alarmed
STOP_MOON = 12.0
FEED_STOPPER = 6.0
FEED_SHOOTER = 1.0
KEEP_STOPPERS = 0.8
