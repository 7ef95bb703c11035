"""The club's announcements, as members read them."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.club import announcements
from games.web.common.paging import page_of
from games.web.common.requests import SignedInRequest
from games.web.common.signing_in import signed_in_post


@login_required
@require_safe
def index(request: SignedInRequest) -> HttpResponse:
    page = page_of(request, announcements.newest_first(), 20)
    return render(request, "web/members/announcements.html", {"page": page})


@signed_in_post
def mark_read(request: SignedInRequest, announcement_id: int) -> HttpResponse:
    announcements.mark_read(request.user, announcement_id)
    return redirect("home")
