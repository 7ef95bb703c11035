"""Opening a record, a list of moves or a position on the analysis board."""

from typing import Any
from urllib.parse import urlencode

import charset_normalizer
from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.http import require_http_methods

from games.rules import RULE_SETS, pgn
from games.rules.errors import MalformedPosition, MalformedRecord, MoveError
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
            return data | {"record": pgn.read(text, rules, start)}
        except (MalformedPosition, MalformedRecord, MoveError) as error:
            raise forms.ValidationError(str(error)) from None


@require_http_methods(["GET", "HEAD", "POST"])
@costly
def open_record(request: HttpRequest) -> HttpResponse:
    form = (
        ImportForm(request.POST, request.FILES)
        if request.method == "POST"
        else ImportForm(initial=request.GET.dict())
    )
    if not form.is_valid():
        return render(request, "web/analysis/import.html", {"form": form})
    replay, has_more_games = form.cleaned_data["record"]
    if has_more_games:
        messages.info(request, _("That record holds several games. This is the first."))
    fields = {"rules": replay.rules.id, "moves": ".".join(map(str, replay.moves))}
    if str(replay.positions[0]) != replay.rules.setup:
        fields["position"] = str(replay.positions[0])
    return redirect(f"{reverse('analysis')}?{urlencode(fields, safe='/*')}")
