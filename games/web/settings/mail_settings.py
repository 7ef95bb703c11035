"""What mail a player gets, and what became of it."""

import re
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from games.core.languages import in_language
from games.core.refusal import Refusal
from games.learning.models import CoachSettings
from games.mail.failures import bounces
from games.mail.outgoing import unsubscribing
from games.matchmaking.models import LobbyAlert
from games.notifications import deadline_calendar
from games.notifications.preferences import set_preferences
from games.players.models import HOURS, MAX_REMINDER_HOURS, MAX_REMINDERS, Player
from games.web.common.requests import SignedInRequest
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once

RECENT = 30


class HoursField(forms.CharField):
    def prepare_value(self, value: list[int] | str) -> str:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: str) -> list[int]:
        words = re.sub(
            r"(?i)(h|hours?|horas?|t|tuntia?|std|stunden?)\b\.?|\b(and|y|ja|und)\b|[,;]",
            " ",
            super().clean(value),
        ).split()
        if len(words) > MAX_REMINDERS or not all(
            w.isdecimal() and 1 <= int(w) <= MAX_REMINDER_HOURS for w in words
        ):
            raise forms.ValidationError(
                _("Give up to {most} whole numbers from 1 to {most_hours}.").format(
                    most=MAX_REMINDERS, most_hours=MAX_REMINDER_HOURS
                )
            )
        return list(map(int, words))


def _hour_or_off(label: Any) -> forms.Field:
    return forms.TypedChoiceField(
        label=label, choices=[("", gettext_lazy("Off")), *HOURS], coerce=int, required=False, empty_value=None
    )


class MailForm(forms.ModelForm):
    reminder_hours = HoursField(
        label=gettext_lazy("Reminders, in hours before a deadline"),
        required=False,
        max_length=60,
        help_text=gettext_lazy("Such as 24, 4. Empty for none."),
    )

    quiet_from = _hour_or_off(gettext_lazy("From"))
    quiet_until = _hour_or_off(gettext_lazy("Until"))

    class Meta:
        model = Player
        fields = [
            "mail_mode",
            "digest_hour",
            "reminder_hours",
            "weekly_nudge",
            "receipts",
            "announcement_mail",
            "quiet_from",
            "quiet_until",
        ]
        widgets = {"mail_mode": forms.RadioSelect}
        help_texts = {
            "mail_mode": gettext_lazy(
                "With a digest, the last reminder before a deadline still comes by itself. With none,"
                " nothing warns you before your time runs out."
            ),
            "announcement_mail": gettext_lazy(
                "They follow your choice above: at once, in the digest, or not at all."
            ),
        }


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest) -> HttpResponse:
    player = request.user
    form = MailForm(request.POST if request.method == "POST" else None, instance=player)
    if form.is_valid():
        try:
            set_preferences(player, form.cleaned_data)
        except Refusal as refusal:
            form.add_error("quiet_until", str(refusal))
        else:
            messages.success(request, _("Your settings are saved."))
            return redirect("mail_settings")
    return render(request, "web/settings/mail.html", {"form": form})


@login_required
@require_safe
def recent(request: SignedInRequest) -> HttpResponse:
    player = request.user
    context = {
        "mails": player.outgoing_mails.order_by("-pk").select_related("game__white", "game__black")[:RECENT],
        "replies": player.incoming.order_by("-pk").defer("plain", "html")[:RECENT],
    }
    return render(request, "web/settings/recent_mail.html", context)


@signed_in_post
@once
def send_test(request: SignedInRequest) -> HttpResponse:
    bounces.send_test_mail(request.user)
    messages.success(request, _("A test mail is on its way to {email}.").format(email=request.user.email))
    return redirect("recent_mail")


@signed_in_post
@once
def renew_calendar(request: SignedInRequest) -> HttpResponse:
    deadline_calendar.renew_key(request.user, only_if_missing="first" in request.POST)
    return redirect("/settings/mail#calendar")


@require_safe
def calendar(request: HttpRequest, key: str) -> HttpResponse:
    player = deadline_calendar.owner_of(key)
    if player is None:
        raise Http404
    with in_language(player.language):
        feed = deadline_calendar.calendar_of(player, timezone.now())
    return HttpResponse(feed, "text/calendar; charset=utf-8", headers={"Cache-Control": "private, no-cache"})


@csrf_exempt  # a mail program posts here by itself, and the signed link is the proof
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    who = unsubscribing.subscriber(key)
    if request.method == "POST":
        unsubscribing.unsubscribe(who)
    context = {"is_player": isinstance(who, Player), "is_done": request.method == "POST"}
    pages: dict[type, str] = {
        LobbyAlert: "lobby/stop_alerts",
        CoachSettings: "learning/stop_coach",
        unsubscribing.AnnouncementReader: "members/stop_announcements",
    }
    return render(request, f"web/{pages.get(type(who), 'settings/unsubscribe')}.html", context)
