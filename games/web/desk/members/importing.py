"""Importing a list of members: first a preview, and then the invitations."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language, gettext_lazy, ngettext
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.core.refusal import Refusal
from games.members import importing, reading, writing
from games.members.importing import Outcome, Verdict
from games.web.common.requests import SignedInRequest, costly
from games.web.common.signing_in import signed_in_post
from games.web.desk.operators_only import operators_only


class ListForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("A CSV file"),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,text/csv,text/plain"}),
    )
    text = forms.CharField(
        label=gettext_lazy("Or paste cells from a spreadsheet, or one address a line"),
        required=False,
        strip=False,  # a row may begin with an empty cell
        widget=forms.Textarea({"rows": 6, "autocapitalize": "none", "spellcheck": "false", "wrap": "off"}),
    )

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        upload, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(upload) == bool(text.strip()):
            raise forms.ValidationError(_("Either choose a file or paste a list."))
        try:
            return {"verdicts": importing.preview(reading.text_of(upload) if upload else text)}
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class InviteForm(forms.Form):
    """Carries the rows from the preview, so that nothing is stored before the operator has agreed."""

    rows = forms.CharField(widget=forms.HiddenInput)
    language = forms.ChoiceField(
        label=gettext_lazy("Language of the invitation"),
        choices=settings.LANGUAGES,
        help_text=gettext_lazy("A row that names a language gets its own."),
    )
    again = forms.BooleanField(
        label=gettext_lazy("Also invite those who have left, or whose invitation was withdrawn"),
        required=False,
    )


@operators_only
@require_http_methods(["GET", "HEAD", "POST"])
@costly
def choose(request: SignedInRequest) -> HttpResponse:
    form = ListForm(request.POST, request.FILES) if request.method == "POST" else ListForm()
    if form.is_valid():
        return render(request, "web/desk/members/preview.html", _preview(form.cleaned_data["verdicts"]))
    return render(request, "web/desk/members/import.html", {"form": form, "most": reading.MAX_ROWS})


def _preview(verdicts: list[Verdict]) -> dict[str, Any]:
    rows = importing.rows_with(verdicts, Outcome.NEW, Outcome.FORMER)
    form = InviteForm(initial={"rows": writing.as_csv(rows), "language": get_language()})
    if not importing.counts(verdicts)[Outcome.FORMER]:
        del form.fields["again"]
    return {
        "form": form if rows else None,
        "new": [each for each in verdicts if each.outcome is Outcome.NEW],
        "invalid": [each for each in verdicts if each.outcome is Outcome.INVALID],
        "skipped": [each for each in verdicts if each.outcome not in (Outcome.NEW, Outcome.INVALID)],
    }


@signed_in_post
@operators_only
@costly
def invite(request: SignedInRequest) -> HttpResponse:
    form = InviteForm(request.POST)
    if not form.is_valid():
        raise Refusal("invalid_request", _("Either choose a file or paste a list."))
    chosen = form.cleaned_data
    verdicts = importing.import_members(
        chosen["rows"], chosen["language"], timezone.now(), again=chosen["again"]
    )
    # The second of two taps finds them invited, and must say the same as the first.
    messages.success(request, on_their_way(len(importing.rows_with(verdicts, Outcome.NEW, Outcome.INVITED))))
    return redirect("desk_invitations")


def on_their_way(count: int) -> str:
    news = ngettext("{count} invitation is on its way.", "{count} invitations are on their way.", count)
    return news.format(count=count)
