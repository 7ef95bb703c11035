"""The local mailbox. It shows everybody's mail, so it is only for somebody who sits at this machine."""

import ipaddress
from base64 import b64encode
from email.message import EmailMessage

from csp.decorators import csp_replace
from django.conf import settings
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from games.mail import local_mailbox

_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


def is_available(request: HttpRequest) -> bool:
    return bool(
        settings.GALA_LOCAL_MAILBOX
        and ipaddress.ip_address(request.META["REMOTE_ADDR"]).is_loopback
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    if not is_available(request):
        raise Http404
    page = Paginator(local_mailbox.numbers(), 30).get_page(request.GET.get("page"))
    mails = [(number, _read(request, number)) for number in page]
    return render(request, "web/mailbox/index.html", {"page": page, "mails": mails})


@require_safe
def show(request: HttpRequest, number: int) -> HttpResponse:
    mail = _read(request, number)
    context = {"number": number, "mail": mail, "text": _body(mail, "plain")}
    return render(request, "web/mailbox/mail.html", context)


@require_safe
@xframe_options_sameorigin
@csp_replace({"style-src": ["'unsafe-inline'"], "script-src": ["'none'"], "frame-ancestors": ["'self'"]})
def html(request: HttpRequest, number: int) -> HttpResponse:
    mail = _read(request, number)
    markup = _body(mail, "html").replace("<a ", '<a target="_top" ')
    for part in mail.walk():
        if part["Content-ID"]:
            picture = f"data:{part.get_content_type()};base64,{b64encode(part.get_content()).decode()}"
            markup = markup.replace(f"cid:{part['Content-ID'].strip('<>')}", picture)
    return HttpResponse(markup)


def _read(request: HttpRequest, number: int) -> EmailMessage:
    if not is_available(request):
        raise Http404
    try:
        return local_mailbox.read(number)
    except OSError:
        raise Http404 from None


def _body(mail: EmailMessage, kind: str) -> str:
    part = mail.get_body([kind])
    return str(part.get_content()) if part else ""
