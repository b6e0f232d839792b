"""Write a player, and measure it in duplicate matches."""

import cleaving_hearts as ch


class Ducker:
    """Passes its highest cards, leads low, and plays the highest card that cannot win."""

    def choose_pass(self, view: ch.View) -> list[ch.Card]:
        return sorted(view.hand, key=lambda card: card.rank)[-3:]

    def choose_card(self, view: ch.View) -> ch.Card:
        cards = sorted(view.legal, key=lambda card: card.rank)
        if not view.led_suits:
            return cards[0]
        if cards[0].suit not in view.led_suits:  # a discard
            return max(cards, key=lambda card: (card.points, card.rank))
        top = max(card.rank for card in view.trick.cards if card and card.suit in view.led_suits)
        ducks = [card for card in cards if card.rank < top]
        return ducks[-1] if ducks else cards[0]


if __name__ == "__main__":
    for rival in ("random", "sensible"):
        result = ch.play_match(Ducker, rival, ch.Rules.classic(), deals=300, seed=1, workers=1)
        print(f"Margin over {rival}: {result.margin:+.2f} ± {result.standard_error:.2f}")
