"""Blocking a player, and reporting one to the operator."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from games.club.players import directory
from games.desk.moderation import actions as moderation
from games.desk.moderation.models import MAX_REPORT_LENGTH
from games.play.actions import blocking
from games.web.common.paging import page_of
from games.web.common.requests import SignedInRequest, posted, refusal_as_error
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once
from games.web.common.text_fields import TextField


class ReportForm(forms.Form):
    text = TextField(
        label=_("What happened?"),
        max_length=MAX_REPORT_LENGTH,
        widget=forms.Textarea({"rows": 5}),
        help_text=_("The operator also gets the latest chat between the two of you. The player is not told."),
    )


@signed_in_post
def block(request: SignedInRequest, name: str) -> HttpResponse:
    player = directory.visible_player(name, request.user)
    (blocking.unblock if "lift" in request.POST else blocking.block)(request.user, player)
    return redirect(player)


@login_required
@require_safe
def blocked(request: SignedInRequest) -> HttpResponse:
    page = page_of(request, directory.blocked_by(request.user), 50)
    return render(request, "web/settings/blocked.html", {"page": page})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def report(request: SignedInRequest, name: str) -> HttpResponse:
    player, form = directory.visible_player(name, request.user), ReportForm(posted(request))
    has_no_reader = not moderation.readers_of_reports_about(player).exists()
    if form.is_valid():
        with refusal_as_error(form):
            moderation.report(request.user, player, form.cleaned_data["text"], timezone.now())
            if has_no_reader:
                messages.warning(
                    request, _("Your report is kept until the site has an operator who may read it.")
                )
            else:
                messages.success(request, _("Thank you. The operator has your report."))
            return redirect(player)
    context = {"player": player, "form": form, "has_no_reader": has_no_reader}
    return render(request, "web/players/report.html", context)
