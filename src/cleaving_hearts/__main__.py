"""`python -m cleaving_hearts` is the `hearts` command."""

from cleaving_hearts.cli import main

main()
