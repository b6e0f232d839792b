"""Everything that travels between the server and a browser.

`scripts/wire_types.py` turns every model in this package into `web/src/net/wire.ts`.
Seats, rounds and tricks count from 0. A card is its short name: `2C`, `TD`, `QS` or `JK`.
"""
