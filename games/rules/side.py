from enum import StrEnum

from games.rules.words import gettext as _


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def other(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE

    @property
    def label(self) -> str:
        return _("White") if self is Side.WHITE else _("Black")

    def piece(self, letter: str) -> str:
        """The letter as this side writes it: capitals are White."""
        return letter.upper() if self is Side.WHITE else letter.lower()

    def owns(self, piece: str) -> bool:
        return piece.isupper() if self is Side.WHITE else piece.islower()
