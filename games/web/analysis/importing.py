"""Opening a record, a list of moves or a position on the analysis board."""

from datetime import date
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.http import require_http_methods

from games.club.players.models import Player
from games.core.refusal import Refusal
from games.core.typed_text import decoded
from games.learning.study import actions
from games.rules import FAMILIES, RULE_SETS, annotated_pgn, pgn_files
from games.rules.annotated_pgn import AnnotatedRecord
from games.rules.errors import MalformedPosition
from games.web.analysis.played_game import PlayedGame
from games.web.analysis.variations import Variations
from games.web.common.requests import costly, posted, refusal_as_error


def _examples() -> SafeString:
    """The style sheet shows only that of the chosen game."""
    examples = ((rules.id, _("Such as {example}").format(example=rules.setup)) for rules in FAMILIES)
    return format_html_join("", '<span class="for-{}">{}</span>', examples)


class ImportForm(forms.Form):
    rules = forms.ChoiceField(
        label=pgettext_lazy("which rules", "Game"),
        choices=[(rules.id, rules.name) for rules in RULE_SETS.values()],
        help_text=gettext_lazy("Only for a list of moves. A PGN record says which game it is."),
    )
    text = forms.CharField(
        label=gettext_lazy("Paste a record or a list of moves"),
        required=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or choose a file"),
        required=False,
        help_text=gettext_lazy("At most 3 MB. If it holds several games, you choose one."),
    )
    position = forms.CharField(
        label=gettext_lazy("Or give a position"),
        required=False,
        help_text=lazy(_examples, SafeString)(),
    )

    # An analysis of one's own, to which the record is added.
    into = forms.CharField(required=False, max_length=12, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        upload, rules = data["file"], RULE_SETS[data["rules"]]
        if (upload.size if upload else len(data["text"].encode())) > pgn_files.MAX_FILE_BYTES:
            raise forms.ValidationError(_("A file may have at most 3 MB."))
        try:
            start = rules.parse_position(data["position"]) if data["position"] else None
            games = actions.games_in(decoded(upload.read()) if upload else data["text"])
            if len(games) > 1:
                return data | {"games": games}
            return data | {"record": actions.read_record(games[0].text, rules, start)}
        except (MalformedPosition, Refusal) as error:
            raise forms.ValidationError(str(error)) from None


@require_http_methods(["GET", "HEAD", "POST"])
@costly
def open_record(request: HttpRequest) -> HttpResponse:
    form = ImportForm(posted(request), request.FILES or None, initial=request.GET.dict())
    if form.is_valid():
        if games := form.cleaned_data.get("games"):
            choices = [(game, annotated_pgn.title(game.tags), _day(game.tags)) for game in games]
            return render(request, "web/analysis/choose_game.html", {"form": form, "choices": choices})
        with refusal_as_error(form):
            return _open(request, form.cleaned_data["record"], form.cleaned_data["into"])
    return render(request, "web/analysis/import.html", {"form": form})


def _day(tags: dict[str, str]) -> date | None:
    try:
        return date.fromisoformat(tags.get("Date", "").replace(".", "-"))
    except ValueError:  # PGN allows "2026.??.??"
        return None


def _open(request: HttpRequest, record: AnnotatedRecord, into: str) -> HttpResponse:
    """Variations fit in the board's address. Tags, comments and signs do not, so a member's are stored."""
    viewer, now = request.user, timezone.now()
    if record.has_more_games:
        messages.info(request, _("That record holds several games. This is the first."))
    if isinstance(viewer, Player) and viewer.is_member:
        if into:
            return redirect(actions.put_record(viewer, into, record, now, merge=True))
        if record.tags or record.tree.has_remarks():
            return redirect(actions.keep_record(viewer, record, now))
    elif into:
        raise Refusal(
            "not_found", _("That was not saved, because you are signed out or the analysis is gone.")
        )
    elif record.tree.has_remarks():
        messages.info(request, _("Its comments and signs are left out. Sign in, and they are kept."))
    fields = {"rules": record.rules.id}
    fields |= {} if str(record.start) == record.rules.setup else {"position": str(record.start)}
    fields |= PlayedGame.of_record(record.played, record.tags).link_fields() if record.played else {}
    fields["moves"] = str(Variations.of(record.tree.lines(), record.played or None))
    return redirect(f"{reverse('analysis')}?{urlencode(fields, safe='/*')}")
