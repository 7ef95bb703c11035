"""The pages on which an operator links clubs, and looks after each link."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core.outbound import MAX_URL_LENGTH
from games.core.refusal import Refusal
from games.core.time_zones import spell_time
from games.links import access, actions
from games.web.common.paging import page_of
from games.web.common.requests import SignedInRequest, chosen_action, posted, refusal_as_error
from games.web.common.signing_in import signed_in_post
from games.web.desk.operators_only import operators_only


class LinkForm(forms.Form):
    url = forms.CharField(
        label=gettext_lazy("The other club's address"),
        max_length=MAX_URL_LENGTH,
        widget=forms.TextInput(
            {"inputmode": "url", "autocapitalize": "none", "placeholder": "gala.example.org"}
        ),
        help_text=gettext_lazy("Its operator is asked. Nothing is shared until they accept."),
    )


@operators_only
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: SignedInRequest) -> HttpResponse:
    """Asking twice does no harm, and a form key would hold a transaction while the other site answers."""
    form = LinkForm(posted(request))
    if form.is_valid():
        with refusal_as_error(form, "url"):
            return redirect(
                "desk_link", actions.ask(request.user, form.cleaned_data["url"], timezone.now()).pk
            )
    return render(request, "web/links/index.html", {"form": form, "links": access.links_for(request.user)})


@operators_only
@require_safe
@never_cache
def show(request: SignedInRequest, link_id: str) -> HttpResponse:
    link = access.managed_link(request.user, link_id)
    health = [
        (_("Last answered"), spell_time(link.reached_at, request.user.zone) if link.reached_at else "–"),
        (_("Changes on their way"), link.unsent.count()),
        (_("Running games"), link.games.running().count()),
    ]
    context = {"link": link, "health": health, "page": page_of(request, access.players_of(link), 50)}
    return render(request, "web/links/show.html", context)


@signed_in_post
@operators_only
def act(request: SignedInRequest, link_id: str) -> HttpResponse:
    link, now = access.managed_link(request.user, link_id), timezone.now()
    try:
        if name := request.POST.get("bar") or request.POST.get("unbar"):
            actions.set_barred(
                access.managed_player(request.user, link_id, name), is_barred="bar" in request.POST
            )
        else:
            chosen_action(request, (actions.accept, actions.end))(request.user, link_id, now)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect("desk_link", link.pk)


@signed_in_post
@operators_only
def change_key(request: SignedInRequest) -> HttpResponse:
    actions.change_key(request.user, timezone.now())
    messages.success(request, _("The site has a new key. Linked clubs fetch it by themselves."))
    return redirect("desk_links")
