"""Makes a form act once, however often it is sent. The form holds `{% form_key %}`."""

from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django_htmx.http import HttpResponseClientRefresh

from games.idempotency.attempts import attempt
from games.web.common.requests import View, is_htmx

FIELD = "form_key"


def once(view: View) -> View:
    """Makes a view act once for each form key.

    It has acted if it redirects, answers 201, or succeeds for htmx.
    """

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if FIELD not in request.POST:
            return view(request, *args, **kwargs)
        # The fields are part of the key, since somebody who goes back and changes them means a new request.
        fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
        with attempt(request.user.pk, repr((request.path, fields)), None) as this:
            if this.is_repeat:
                return _repeat(request, this.answer)
            session = dict(request.session.items())
            response = view(request, *args, **kwargs)
            this.answer = _summary(request, response, session)
            return response

    return guarded


def _summary(request: HttpRequest, response: HttpResponse, old_session: dict[str, Any]) -> Any:
    """What is stored of a response.

    A browser drops the first answer to a double tap, so the second must repeat it all.
    """
    status = response.status_code
    is_redirect = status == HTTPStatus.FOUND
    if not (is_redirect or status == HTTPStatus.CREATED or (is_htmx(request) and status == HTTPStatus.OK)):
        return None
    # Reading the messages uses them up, so they are added again.
    said = [[note.level, str(note)] for note in messages.get_messages(request)] if is_redirect else []
    _say(request, said)
    return {
        "status": status,
        "headers": dict(response.headers),
        "page": response.text if status == HTTPStatus.CREATED else "",
        "messages": said,
        "session": {name: value for name, value in request.session.items() if old_session.get(name) != value},
    }


def _repeat(request: HttpRequest, answer: dict[str, Any]) -> HttpResponse:
    request.session.update(answer["session"])
    _say(request, answer["messages"])
    if answer["status"] == HTTPStatus.OK:
        return HttpResponseClientRefresh()  # the part of the page that was sent then is out of date
    return HttpResponse(answer["page"], status=answer["status"], headers=answer["headers"])


def _say(request: HttpRequest, said: list[list[Any]]) -> None:
    for level, text in said:
        messages.add_message(request, level, text)
