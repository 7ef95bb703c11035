from django.urls import include, path

from gala_site.desk import administration, backups
from games.api.links import protocol
from games.web.accounts.confirming import ConfirmEmailView, confirm_code

handler500 = "gala_site.operations.health.server_error"

urlpatterns = [
    path("admin/", administration.guarded_site().urls),
    path("accounts/confirm-email/<key>/", ConfirmEmailView.as_view()),
    path("accounts/login/code/confirm/", confirm_code),
    path("accounts/", include("allauth.urls")),
    path("anymail/", include("games.messaging.mail.inbound.transports.providers")),
    path("", include("gala_site.oauth_urls")),
    path("desk/backup", backups.page, name="desk_backup"),
    path("api/v1/club/backup", backups.Backup.as_view()),
    path("api/v1/club/backups", backups.KeptBackups.as_view()),
    path("api/v1/club/backups/<str:name>", backups.KeptBackup.as_view()),
    path("api/", include("games.api.urls")),
    path("link/v1/club", protocol.club),
    path("link/v1/batch", protocol.batch),
    path("", include("games.web.urls")),
]
