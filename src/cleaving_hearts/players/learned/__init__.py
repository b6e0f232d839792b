"""The learned networks behind `strong` and `expert`: what they see, and how they are run."""
