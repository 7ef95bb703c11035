"""Opening a record, a list of moves or a position on the analysis board."""

from typing import Any
from urllib.parse import urlencode

import charset_normalizer
from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.http import require_http_methods

from games.core.refusal import Refusal
from games.players.models import Player
from games.rules import RULE_SETS, pgn
from games.rules.annotated_pgn import AnnotatedRecord
from games.rules.errors import MalformedPosition
from games.study import actions
from games.web.analysis.variations import Variations
from games.web.common.requests import costly

_CHARSETS = ["utf_8", "utf_16", "cp1252"]  # a record is too short to tell more of them apart


class ImportForm(forms.Form):
    rules = forms.ChoiceField(
        label=pgettext_lazy("which rules", "Game"),
        choices=[(rules.id, rules.name) for rules in RULE_SETS.values()],
        help_text=gettext_lazy("A PGN record names its own."),
    )
    text = forms.CharField(
        label=gettext_lazy("Paste a record or a list of moves"),
        required=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or choose a file"), required=False, help_text=gettext_lazy("At most 1 MB.")
    )
    position = forms.CharField(
        label=gettext_lazy("Or give a position"),
        required=False,
        help_text=gettext_lazy("Such as tttttttt/8/8/8/8/8/TTTTTTTT w"),
    )

    into = forms.CharField(
        required=False, max_length=12, widget=forms.HiddenInput
    )  # an analysis of one's own

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        upload, rules = data["file"], RULE_SETS[data["rules"]]
        if (upload.size if upload else len(data["text"].encode())) > pgn.MAX_RECORD_BYTES:
            raise forms.ValidationError(_("A record may have at most 1 MB."))
        text = (
            str(charset_normalizer.from_bytes(upload.read(), cp_isolation=_CHARSETS).best() or "")
            if upload
            else data["text"]
        )
        try:
            start = rules.parse_position(data["position"]) if data["position"] else None
            return data | {"record": actions.read_record(text, rules, start)}
        except (MalformedPosition, Refusal) as error:
            raise forms.ValidationError(str(error)) from None


@require_http_methods(["GET", "HEAD", "POST"])
@costly
def open_record(request: HttpRequest) -> HttpResponse:
    form = (
        ImportForm(request.POST, request.FILES)
        if request.method == "POST"
        else ImportForm(initial=request.GET.dict())
    )
    if form.is_valid():
        try:
            return _open(request, form.cleaned_data["record"], form.cleaned_data["into"])
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    return render(request, "web/analysis/import.html", {"form": form})


def _open(request: HttpRequest, record: AnnotatedRecord, into: str) -> HttpResponse:
    """Variations fit in the board's address. Comments and signs do not, so a member's are stored."""
    viewer, now = request.user, timezone.now()
    if record.has_more_games:
        messages.info(request, _("That record holds several games. This is the first."))
    if isinstance(viewer, Player) and viewer.has_profile and into:
        return redirect(actions.put_record(viewer, into, record, now, merge=True))
    if record.tree.has_remarks():
        if isinstance(viewer, Player) and viewer.has_profile:
            return redirect(actions.keep_record(viewer, record, now))
        messages.info(request, _("Its comments and signs are left out. Sign in, and they are kept."))
    fields = {"rules": record.rules.id, "moves": str(Variations(tuple(record.tree.lines())))}
    if str(record.start) != record.rules.setup:
        fields["position"] = str(record.start)
    return redirect(f"{reverse('analysis')}?{urlencode(fields, safe='/*')}")
