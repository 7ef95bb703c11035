"""The forms of the club's settings."""

from typing import Any

from django import forms
from django.forms.models import model_to_dict
from django.utils.translation import gettext_lazy

from games.club import colours, logos
from games.club.models.club import MAX_NAME, MAX_NOTICE, MAX_WELCOME, Club
from games.web.common.text_fields import NameField, TextField

_MARKDOWN = gettext_lazy(
    "An empty line begins a paragraph. Write **bold**, ## A heading and [a link](https://example.org)."
)
_SITE_S_ACCENT = "#ad3b16"


class ClubForm(forms.Form):
    def __init__(self, club: Club, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, initial=model_to_dict(club))

    def changes(self) -> dict[str, Any]:
        return self.cleaned_data


def _text_field(label: Any, max_length: int, help_text: Any, rows: int = 5) -> forms.Field:
    widget = forms.Textarea({"rows": rows})
    return TextField(label=label, max_length=max_length, help_text=help_text, widget=widget, required=False)


def _name_field() -> forms.Field:
    return NameField(
        label=gettext_lazy("The club's name"),
        max_length=MAX_NAME,
        help_text=gettext_lazy("It stands on every page, and is the sender of every mail."),
    )


def _contact_field() -> forms.Field:
    return _text_field(
        gettext_lazy("Contact"),
        MAX_NOTICE,
        gettext_lazy("How to reach the club. Anybody can read it."),
        rows=3,
    )


class LookForm(ClubForm):
    name = _name_field()
    welcome = _text_field(gettext_lazy("Welcome text"), MAX_WELCOME, _MARKDOWN)
    logo = forms.FileField(
        label=gettext_lazy("Logo"),
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
        help_text=gettext_lazy("A PNG, JPEG, WebP or GIF of at most 3 MB."),
    )
    remove_logo = forms.BooleanField(label=gettext_lazy("Remove the logo"), required=False)
    accent = forms.CharField(
        label=gettext_lazy("Colour"),
        required=False,
        max_length=20,
        widget=forms.ColorInput,
        help_text=gettext_lazy(
            "It marks whose turn it is, and is made darker or lighter where text needs that."
        ),
    )
    remove_accent = forms.BooleanField(label=gettext_lazy("Go back to the standard colour"), required=False)
    shows_everything = forms.BooleanField(
        label=gettext_lazy("Show everything, even while the club is small"),
        required=False,
        help_text=gettext_lazy(
            "Otherwise leagues, standing offers, rating filters, the variants' ladders and the programs' "
            "leaderboard appear once the club has 20 members, or once somebody uses them."
        ),
    )

    def __init__(self, club: Club, *posted: Any) -> None:
        super().__init__(club, *posted)
        self.initial["accent"] = club.accent or _SITE_S_ACCENT  # a colour picker cannot be empty
        if not club.logo_version:
            del self.fields["remove_logo"]
        if not club.accent:
            del self.fields["remove_accent"]

    def clean_logo(self) -> bytes | None:
        upload = self.cleaned_data["logo"]
        return logos.clean_logo(upload.read()) if upload else None

    def clean_accent(self) -> str:
        colour = colours.clean_colour(self.cleaned_data["accent"])
        return "" if colour == _SITE_S_ACCENT else colour

    def changes(self) -> dict[str, Any]:
        typed = self.cleaned_data
        accent = "" if typed.get("remove_accent") else typed["accent"]
        logo = {"logo": typed["logo"]} if typed["logo"] or typed.get("remove_logo") else {}
        return (
            {name: typed[name] for name in ("name", "welcome", "shows_everything")}
            | {"accent": accent}
            | logo
        )


class AccessForm(ClubForm):
    admission = forms.ChoiceField(
        label=gettext_lazy("Who may join"),
        choices=Club.Admission.choices,
        widget=forms.RadioSelect,
        help_text=gettext_lazy("Whoever is a member already stays one."),
    )
    members_only = forms.BooleanField(
        label=gettext_lazy("Only members see players and games"),
        required=False,
        help_text=gettext_lazy("If anybody may join, a stranger can still see them by signing up."),
    )
    allows_guests = forms.BooleanField(
        label=gettext_lazy("Members may play guests, by a link"),
        required=False,
        help_text=gettext_lazy(
            "If anybody may join, guests are always allowed. A guest sees only their own game."
        ),
    )


class NoticesForm(ClubForm):
    contact = _contact_field()
    imprint = _text_field(
        gettext_lazy("Imprint"),
        MAX_NOTICE,
        gettext_lazy("The name and address of whoever runs the site. Some countries require it."),
    )
    privacy = _text_field(gettext_lazy("Your own privacy notice"), MAX_NOTICE, _MARKDOWN, rows=8)
    standard_privacy = forms.BooleanField(
        label=gettext_lazy("Show the standard notice below it"),
        required=False,
        help_text=gettext_lazy(
            "It says what this software stores and for how long, in the reader's language."
        ),
    )


class SetupForm(AccessForm):
    name = _name_field()
    contact = _contact_field()
    allows_guests = None  # type: ignore[assignment]
    field_order = ["name", "contact"]
