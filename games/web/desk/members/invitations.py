"""The page that shows who is invited and who has joined."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.desk.members import invitations
from games.desk.members.invitations import State
from games.web.common.paging import page_of
from games.web.common.requests import SignedInRequest
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once
from games.web.desk.members.importing import on_their_way
from games.web.desk.operators_only import operators_only


@operators_only
@require_safe
def index(request: SignedInRequest) -> HttpResponse:
    now, words, state = timezone.now(), request.GET.get("search", "")[:100], request.GET.get("state", "")
    everybody = invitations.with_states(now)
    counts = dict(everybody.order_by().values_list("state").annotate(Count("pk")))
    found = invitations.with_states(now, words) if words else everybody
    page = page_of(request, found.filter(state=state) if state in State.values else found, 20)
    context = {
        "page": page,
        "rows": [(each, State(each.state)) for each in page],
        "words": words,
        "shown": state,
        "states": [(each, counts[each]) for each in State if each in counts],
        "total": sum(counts.values()),
        "joined": counts.get(State.JOINED, 0),
        "to_remind": invitations.owed_a_reminder(now).count(),
    }
    return render(request, "web/desk/members/invitations.html", context)


@signed_in_post
@operators_only
@once
def remind(request: SignedInRequest) -> HttpResponse:
    messages.success(request, on_their_way(invitations.remind_all(timezone.now())))
    return redirect("desk_invitations")


@signed_in_post
@operators_only
@once
def change(request: SignedInRequest, invitation_id: int) -> HttpResponse:
    if "withdraw" in request.POST:
        invitation, news = invitations.withdraw(invitation_id), _("The invitation to {email} is withdrawn.")
    else:
        invitation = invitations.resend(invitation_id, timezone.now())
        news = _("The invitation to {email} is on its way again.")
    messages.success(request, news.format(email=invitation.email))
    return redirect(reverse("desk_invitations", query=request.GET))  # with the same filter and page
