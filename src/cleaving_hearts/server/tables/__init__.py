"""Tables: seats that a person or a computer player fills, around a stored game.

A command changes a `Table`; the change is stored; each member is sent their own snapshot; and the
`Pacer` works out what the computer players do next. The `Hall` holds the tables in memory.
"""
