"""Forms that show the usual choices, and keep the rest behind "More"."""

from collections.abc import Collection, Mapping
from typing import ClassVar

from django import forms
from django.forms.boundfield import BoundWidget

from games.rules import FAMILIES

MAIN_GAMES = [rules.id for rules in FAMILIES]


class FormWithMore(forms.Form):
    """A group of radio buttons keeps its one name on both sides of "More", so no script has to join them."""

    usual_choices: ClassVar[Mapping[str, Collection[str]]] = {"rules": MAIN_GAMES}
    fields_behind_more: ClassVar[tuple[str, ...]] = ()

    def usual(self) -> dict[str, list[BoundWidget]]:
        return self._radio_buttons(are_usual=True)

    def unusual(self) -> dict[str, list[BoundWidget]]:
        return self._radio_buttons(are_usual=False)

    def shows_more(self) -> bool:
        """Nothing that was chosen or refused may be out of sight."""
        is_chosen = any(button.data["selected"] for buttons in self.unusual().values() for button in buttons)
        return is_chosen or any(map(self._needs_showing, self.fields_behind_more))

    def _radio_buttons(self, *, are_usual: bool) -> dict[str, list[BoundWidget]]:
        return {
            name: [button for button in self[name].subwidgets if (button.data["value"] in usual) == are_usual]
            for name, usual in self.usual_choices.items()
        }

    def _needs_showing(self, name: str) -> bool:
        field = self.fields[name]
        return name in self.errors or field.has_changed(field.initial, self[name].value())
