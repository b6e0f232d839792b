"""What the seats are called."""

from cleaving_hearts.server.tables.state import Member, TableState

# Clockwise from the table's maker, by the number of seats.
_COMPUTERS = {
    3: "Wren Mabel Otto",
    4: "Wren Mabel Otto June",
    5: "Wren Mabel Ravi Otto June",
    6: "Wren Mabel Ravi Otto Suki June",
    7: "Wren Mabel Ravi Ines Otto Suki June",
    8: "Wren Mabel Ravi Ines Otto Theo Suki June",
}


def member_name(member: Member) -> str:
    """A person's name, as others see it."""
    return member.name or f"Player {member.id + 1}"


def seat_names(state: TableState, viewer: Member | None = None) -> list[str]:
    """Each seat's name. A viewer who gave none is "You"."""
    computers = _COMPUTERS[len(state.levels)].split()
    taken = {member_name(member).casefold() for member in state.members}
    seated = state.seated()
    names = []
    for seat in range(len(computers)):
        if member := seated.get(seat):
            names.append("You" if member is viewer and not member.name else member_name(member))
        elif state.names:
            names.append(state.names[seat])
        else:
            name = computers[(seat - state.first_seat) % len(computers)]
            names.append(f"{name} II" if name.casefold() in taken else name)
    return names
