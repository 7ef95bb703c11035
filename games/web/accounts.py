from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.idp.oidc.adapter import DefaultOIDCAdapter
from django.utils.translation import get_language

from games.mail.outbox import post_notice
from games.players.accounts import canonical_address, player_with_address
from games.players.languages import speaking
from games.players.models import Scope


class AccountAdapter(DefaultAccountAdapter):
    def clean_email(self, email: str) -> str:
        return canonical_address(email)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Through the outbox, so that signing up works while the mail server does not."""
        site = {"name": "Gala", "domain": self.request.get_host()}
        player = context.get("user") or player_with_address(email)
        with speaking((player and player.language) or get_language()):
            message = self.render_mail(
                template_prefix, email, {"email": email, **context, "current_site": site}
            )
            post_notice(context.get("user"), message.subject, message.body.strip(), address=email)


class OAuthAdapter(DefaultOIDCAdapter):
    def get_scope_choices(self) -> list[tuple[str, str]]:
        return [(scope.value, str(scope.label)) for scope in Scope]
