"""The desk's first page, and the page on the site's health."""

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.desk.members import attention, checkups, roster
from games.web.common.requests import SignedInRequest
from games.web.desk.operators_only import operators_only


@operators_only
@require_safe
@never_cache
def show(request: SignedInRequest) -> HttpResponse:
    context = {
        "needs": attention.needed(request.user, timezone.now()),
        "is_alone": roster.members().order_by()[:2].count() == 1,
        "version": settings.GALA_VERSION,
    }
    return render(request, "web/desk/front_page.html", context)


@operators_only
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def health(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        checkups.ask_for_one(timezone.now())
        return redirect("desk_health")
    return render(request, "web/desk/health.html", {"health": checkups.health()})
