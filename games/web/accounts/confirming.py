"""The pages behind the link that confirms an address, and behind a sign-in code."""

from datetime import timedelta
from typing import Any

from allauth.account import app_settings, views
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _


class ConfirmEmailView(views.ConfirmEmailView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """A link that ended while its page was open says so, as it does when it is opened."""
        try:
            return super().post(request, *args, **kwargs)  # type: ignore[no-any-return]
        except Http404:
            page: HttpResponse = self.get(request, *args, **kwargs)
            page.status_code = 404
            return page

    def get_object(self, queryset: Any = None) -> EmailConfirmationHMAC:
        """An invitation or a code may have verified a sign-up's address. Its link still confirms the rest."""
        try:
            return super().get_object(queryset)
        except Http404:
            address = _address_of_unfinished_sign_up(self.kwargs["key"])
            if address is None:
                raise
        address.verified = False  # only in this copy, since allauth confirms nothing twice
        return EmailConfirmationHMAC(address)


def _address_of_unfinished_sign_up(key: str) -> EmailAddress | None:
    lifetime = timedelta(days=app_settings.EMAIL_CONFIRMATION_EXPIRE_DAYS)
    try:
        address_id = signing.loads(key, max_age=lifetime, salt=app_settings.SALT)
    except signing.BadSignature:
        return None
    unfinished = EmailAddress.objects.filter(user__password_unconfirmed=True, user__last_login=None)
    return unfinished.filter(pk=address_id).first()


def confirm_code(request: HttpRequest) -> HttpResponse:
    """allauth sends somebody whose code has ended back to the start without a word."""
    response: HttpResponse = views.confirm_login_code(request)
    starts = (reverse("account_login"), reverse("account_request_login_code"))
    if request.method == "POST" and response.get("Location") in starts and not messages.get_messages(request):
        messages.error(request, _("That code no longer works. Ask for a new one."))
    return response
