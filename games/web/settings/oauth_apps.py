"""Registering an app, and revoking what one has granted to apps."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from allauth.idp.oidc.models import Client, Token
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from games.players.grants import oauth_tokens_of
from games.players.models import Scope
from games.web.common.name_field import NameField
from games.web.common.once import once
from games.web.common.requests import SignedInRequest
from games.web.common.signing_in import signed_in_post
from games.webhooks.models import Webhook

MAX_APPS, MAX_REDIRECTS = 10, 5


class AppForm(forms.Form):
    name = NameField(
        label=gettext_lazy("Name"),
        max_length=60,
        help_text=gettext_lazy("Players see it, with your name, when they are asked to let it in."),
    )
    redirect_uris = forms.CharField(
        label=gettext_lazy("Redirect URLs"),
        max_length=2000,
        widget=forms.Textarea({"rows": 2}),
        help_text=gettext_lazy("One on a line: https, or http on 127.0.0.1 or localhost."),
    )

    def clean_redirect_uris(self) -> list[str]:
        uris: list[str] = self.cleaned_data["redirect_uris"].split()
        if len(uris) > MAX_REDIRECTS:
            raise forms.ValidationError(_("Give at most {most}.").format(most=MAX_REDIRECTS))
        if wrong := [uri for uri in uris if not _can_redirect_to(uri)]:
            raise forms.ValidationError(
                _("{url} is not a whole https or loopback URL without # or *.").format(url=wrong[0][:80])
            )
        return uris


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def manage(request: SignedInRequest) -> HttpResponse:
    own = Client.objects.filter(owner=request.user).order_by("created_at")
    form = AppForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and own.count() >= MAX_APPS:
        form.add_error(None, _("You have {most} apps. Delete one first.").format(most=MAX_APPS))
    if form.is_valid():
        # Public, so that it has no secret to lose and must use PKCE.
        app = Client(owner=request.user, name=form.cleaned_data["name"], type=Client.Type.PUBLIC)
        app.set_redirect_uris(form.cleaned_data["redirect_uris"])
        app.set_scopes(Scope.values)
        app.set_default_scopes([Scope.READ.value])
        app.set_grant_types([Client.GrantType.AUTHORIZATION_CODE, Client.GrantType.REFRESH_TOKEN])
        app.set_response_types([Client.ResponseType.CODE])
        app.save()
        return redirect("apps")
    granted: dict[Client, set[str]] = {}
    for token in oauth_tokens_of(request.user).select_related("client__owner"):
        granted.setdefault(token.client, set()).update(token.get_scopes())
    context = {
        "form": form,
        "own": own,
        "granted": [(app, sorted(scopes)) for app, scopes in granted.items()],
    }
    return render(request, "web/settings/apps.html", context)


@signed_in_post
@once
def revoke(request: SignedInRequest, app_id: str) -> HttpResponse:
    request.user.webhooks.filter(app=app_id).delete()
    if Token.objects.filter(user=request.user, client=app_id).delete()[0]:
        messages.success(request, _("That app can no longer act for you."))
    return redirect("apps")


@signed_in_post
@once
def delete(request: SignedInRequest, app_id: str) -> HttpResponse:
    get_object_or_404(Client, pk=app_id, owner=request.user).delete()
    Webhook.objects.filter(app=app_id).delete()
    return redirect("apps")


def _can_redirect_to(uri: str) -> bool:
    with suppress(ValueError):
        url = urlsplit(uri)
        is_safe = url.scheme == "https" or (
            url.scheme == "http" and url.hostname in ("127.0.0.1", "localhost", "::1")
        )
        return bool(
            is_safe
            and url.hostname
            and url.port != 0
            and re.fullmatch(r"[\w.~:/?\[\]!$&+,;=%-]+", uri, re.ASCII)
        )
    return False
