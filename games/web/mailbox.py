"""The local mailbox. It shows everybody's mail, so it opens only with the key that start-up prints."""

import textwrap
from base64 import b64encode
from contextlib import suppress
from datetime import timedelta
from email.message import EmailMessage
from email.utils import make_msgid
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST, require_safe

from games.messaging.mail import local_mailbox
from games.messaging.mail.inbound.receiving import receive
from games.web.common.requests import View

_COOKIE, _COOKIE_AGE = "mailbox_key", timedelta(days=30)


def is_available(request: HttpRequest) -> bool:
    given = request.GET.get("key") or request.COOKIES.get(_COOKIE, "")
    return bool(settings.GALA_LOCAL_MAILBOX and constant_time_compare(given, local_mailbox.key()))


def _needs_the_key(view: View) -> View:
    """A browser that has brought the key once keeps it, whoever signs in or out there."""

    @wraps(view)
    @never_cache
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not settings.GALA_LOCAL_MAILBOX:
            raise Http404
        if not is_available(request):
            return render(request, "web/mailbox/locked.html", status=403)
        response = view(request, **kwargs)
        response.set_cookie(_COOKIE, local_mailbox.key(), _COOKIE_AGE, httponly=True, samesite="Lax")
        return response

    return guarded


def version() -> str:
    return str(max(local_mailbox.numbers(), default=0))


@require_safe
@_needs_the_key
def index(request: HttpRequest) -> HttpResponse:
    page = Paginator(local_mailbox.numbers(), 30).get_page(request.GET.get("page"))
    mails = []
    for number in page:
        with suppress(OSError):  # a newer mail has just pushed it out
            mails.append((number, local_mailbox.heading(number)))
    return render(request, "web/mailbox/index.html", {"page": page, "mails": mails})


@require_safe
@_needs_the_key
def show(request: HttpRequest, number: int) -> HttpResponse:
    mail = _read(number)
    context = {"number": number, "mail": mail, "text": _body(mail, "plain")}
    return render(request, "web/mailbox/mail.html", context)


@require_safe
@_needs_the_key
@xframe_options_sameorigin
def html(request: HttpRequest, number: int) -> HttpResponse:
    mail = _read(number)
    markup = _body(mail, "html").replace("<head>", '<head><base target="_top">')
    for part in mail.walk():
        if part["Content-ID"]:
            picture = f"data:{part.get_content_type()};base64,{b64encode(part.get_content()).decode()}"
            markup = markup.replace(f"cid:{part['Content-ID'].strip('<>')}", picture)
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'self'"
    return HttpResponse(markup, headers={"Content-Security-Policy": policy})


@require_POST
@_needs_the_key
def reply(request: HttpRequest, number: int) -> HttpResponse:
    """As a mail program would: from the reader, to the reply address, above the quoted mail."""
    mail, answer = _read(number), EmailMessage()
    answer["From"], answer["To"] = mail["To"], mail["Reply-To"] or mail["From"]
    answer["Subject"], answer["Message-ID"] = f"Re: {mail['Subject']}", make_msgid(domain="localhost")
    answer.set_content(
        f"{request.POST.get('text', '')[:10_000]}\n\n{textwrap.indent(_body(mail, 'plain'), '> ')}"
    )
    receive(answer.as_bytes())
    messages.success(request, _("Your reply is sent. What follows from it will appear here."))
    return redirect("mailbox")


def _read(number: int) -> EmailMessage:
    try:
        return local_mailbox.read(number)
    except OSError:
        raise Http404 from None


def _body(mail: EmailMessage, kind: str) -> str:
    part = mail.get_body([kind])
    return str(part.get_content()) if part else ""
