from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.club.players.models import Player
from games.core.languages import in_language
from games.core.time_zones import zone_names
from games.messaging.notifications.preferences import adopt_from_browser, set_preferences
from games.web.common.form_renderer import LongSelect
from games.web.common.requests import SignedInRequest, posted
from games.web.common.signing_in import signed_in_post


class PreferencesForm(forms.ModelForm):
    language = forms.ChoiceField(label=gettext_lazy("Language"), choices=settings.LANGUAGES, required=False)
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        choices=lambda: [(name, name.replace("_", " ")) for name in zone_names()],
        widget=LongSelect,
        help_text=gettext_lazy("Deadlines are shown in this zone, on pages and in mail."),
    )

    class Meta:
        model = Player
        fields = ["language", "time_zone", "confirm_moves", "auto_vacation"]


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest) -> HttpResponse:
    player = request.user
    initial = {"time_zone": player.zone.key, "language": get_language()}
    form = PreferencesForm(posted(request), instance=player, initial=initial)
    if form.is_valid():
        set_preferences(player, form.cleaned_data)
        with in_language(player.language):
            messages.success(request, _("Your settings are saved."))
        return redirect("settings")
    return render(request, "web/settings/preferences.html", {"form": form})


@signed_in_post
def adopt_time_zone(request: SignedInRequest) -> HttpResponse:
    if (name := request.POST.get("time_zone", "")) in zone_names():
        adopt_from_browser(request.user, "time_zone", name)
    return HttpResponse(status=204)
