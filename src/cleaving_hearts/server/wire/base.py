"""Base classes and small types that the other wire modules share."""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

NAME_LENGTH = 20
CHAT_LENGTH = 300

OptionValue = bool | int | Annotated[str, Field(max_length=20)] | None
Pace = Literal["slow", "normal", "fast", "instant"]
GameName = Literal["classic", "cleaving", "cancellation"]


def _one_line(text: str) -> str:
    """Refuse blanks, line breaks and the marks that would reverse the text around this one."""
    overrides = {"LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI"}
    for letter in text:
        if (
            unicodedata.category(letter) in ("Cc", "Zl", "Zp")
            or unicodedata.bidirectional(letter) in overrides
        ):
            raise ValueError("must be one line, without control characters")
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in text):
        raise ValueError("must not be blank")
    return text


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH),
    AfterValidator(_one_line),
]
ChatText = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=CHAT_LENGTH),
    AfterValidator(_one_line),
]
Token = Annotated[str, Field(max_length=64)]
SeatNumber = Annotated[int, Field(ge=0, lt=8)]


class Outgoing(BaseModel):
    """What the server sends. Every field is always present."""

    model_config = ConfigDict(
        frozen=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


class Incoming(BaseModel):
    """What a browser sends. An unknown field is refused."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class RuleChoice(Incoming):
    """The rules that a person asks for. Whatever is left out has its default."""

    game: GameName
    players: int | None = None
    options: Annotated[dict[Token, OptionValue], Field(max_length=20)] = {}


class RulesInForce(Outgoing):
    """A table's rules, with every option that its game has."""

    game: GameName
    players: int
    options: dict[str, OptionValue]
