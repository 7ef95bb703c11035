"""The page behind the link that confirms an address."""

from datetime import timedelta
from typing import Any

from allauth.account import app_settings, views
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse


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
