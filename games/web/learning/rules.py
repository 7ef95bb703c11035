from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.rules import RULE_SETS


@require_safe
def show(request: HttpRequest, rules_id: str) -> HttpResponse:
    rules = RULE_SETS.get(rules_id)
    if rules is None:
        raise Http404
    if rules.id != rules.family:
        return redirect(f"{reverse('rules', args=[rules.family])}#{rules.id}")
    return render(request, f"web/learning/rules/{rules.family}.html", {"rules": rules})
