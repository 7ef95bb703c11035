"""The forms that make or change a tournament and a league."""

from typing import Any

from django import forms
from django.forms.models import model_to_dict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.competitions.entering.models import Competition
from games.competitions.leagues.models import MAX_BREAK_DAYS, USUAL_DIVISION_SIZE
from games.competitions.tournaments.models import (
    MAX_DESCRIPTION_LENGTH,
    MAX_GAMES_AT_ONCE,
    MAX_IN_A_GROUP,
    MAX_NAME_LENGTH,
    USUAL_GAMES_AT_ONCE,
    USUAL_GROUP_SIZE,
    Tournament,
)
from games.web.common.text_fields import TextField
from games.web.lobby.terms_form import TermsForm

KNOCK_OUT = "knock_out"


class TextsForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    description = TextField(
        label=_("Description"),
        required=False,
        max_length=MAX_DESCRIPTION_LENGTH,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )


class CompetitionForm(TextsForm, TermsForm):
    games_at_once = forms.IntegerField(
        label=_("Games at once"),
        required=False,
        min_value=1,
        max_value=MAX_GAMES_AT_ONCE,
        initial=USUAL_GAMES_AT_ONCE,
        help_text=_("For each player. The next starts when one ends. Leave it empty to start all together."),
    )
    double = forms.BooleanField(label=_("Double: each pair plays two games"), required=False)
    admits_programs = forms.BooleanField(label=_("Members' programs may join"), required=False)
    join = forms.BooleanField(label=_("I play in it myself"), required=False, initial=True)

    @classmethod
    def values_of(cls, competition: Competition) -> dict[str, Any]:
        values = model_to_dict(competition) | cls.initial_of(competition)
        if isinstance(competition, Tournament):
            values["format"] = KNOCK_OUT if competition.is_knock_out else competition.format
            values["group_size"] = competition.group_size or USUAL_GROUP_SIZE
        return values

    def terms(self) -> dict[str, Any]:
        own = ("name", "description", "games_at_once", "double", "admits_programs")
        return super().terms() | {name: self.cleaned_data[name] for name in own}


class TournamentForm(CompetitionForm):
    fields_behind_more = (*TermsForm.fields_behind_more, "description", "starts_at", "admits_programs")

    format = forms.ChoiceField(
        label=_("Format"),
        required=False,
        choices=[
            (Tournament.Format.ROUND_ROBIN, _("Round robin, up to 16 players")),
            (Tournament.Format.GROUPS, _("Groups, whose winners go on")),
            (KNOCK_OUT, _("Knock-out")),
        ],
        initial=Tournament.Format.ROUND_ROBIN,
        widget=forms.RadioSelect,
    )
    group_size = forms.IntegerField(
        label=_("Players in a group"),
        required=False,
        min_value=2,
        max_value=MAX_IN_A_GROUP,
        initial=USUAL_GROUP_SIZE,
    )
    listed = forms.BooleanField(label=_("List it for all members"), required=False)
    starts_at = forms.DateTimeField(
        label=_("Start by itself on"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        hint = _("By the clock in {zone}. Leave it empty to start by hand.")
        self.fields["starts_at"].help_text = hint.format(zone=timezone.get_current_timezone_name())

    def terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        size = {Tournament.Format.GROUPS: data["group_size"], KNOCK_OUT: 2}
        return super().terms() | {
            "format": Tournament.Format.GROUPS if data["format"] in size else Tournament.Format.ROUND_ROBIN,
            "group_size": size.get(data["format"]),
            "listed": data["listed"],
            "starts_at": data["starts_at"],
        }


def _break_field() -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Days between two seasons"),
        required=False,
        min_value=0,
        max_value=MAX_BREAK_DAYS,
        initial=7,
        help_text=_("You start the first season. Leave this empty to start the others by hand too."),
    )


class LeagueForm(CompetitionForm):
    fields_behind_more = (*TermsForm.fields_behind_more, "description", "double", "admits_programs")

    division_size = forms.IntegerField(
        label=_("Players in a division"), min_value=2, max_value=MAX_IN_A_GROUP, initial=USUAL_DIVISION_SIZE
    )
    movers = forms.IntegerField(
        label=_("Players who go up, and as many down"), min_value=0, max_value=MAX_IN_A_GROUP // 2, initial=1
    )
    break_days = _break_field()

    def terms(self) -> dict[str, Any]:
        own = ("division_size", "movers", "break_days")
        return super().terms() | {name: self.cleaned_data[name] for name in own}


class RunningLeagueForm(TextsForm):
    break_days = _break_field()
