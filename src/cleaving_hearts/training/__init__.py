"""Learning by self-play the weights that `strong` and `expert` use."""
