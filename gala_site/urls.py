from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from games.web.accounts.confirming import ConfirmEmailView, confirm_code

# The operator signs in like everybody else, so that rate limits and two-factor apply.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = "Gala administration"

handler500 = "gala_site.operations.health.server_error"

urlpatterns = [
    # The admin's address from when OutgoingMail had another name, so that old links keep working.
    re_path(
        r"^admin/mail/letter/(?P<rest>[\w/]*)$",
        RedirectView.as_view(url="/admin/mail/outgoingmail/%(rest)s", query_string=True),
    ),
    path("admin/", admin.site.urls),
    path("accounts/confirm-email/<key>/", ConfirmEmailView.as_view()),
    path("accounts/login/code/confirm/", confirm_code),
    path("accounts/", include("allauth.urls")),
    path("anymail/", include("games.mail.inbound.transports.providers")),
    path("", include("gala_site.oauth_urls")),
    path("api/", include("games.api.urls")),
    path("", include("games.web.urls")),
]
