from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.idp.oidc.adapter import DefaultOIDCAdapter

from games.mail.models import Letter
from games.mail.outbox import post
from games.players.accounts import canonical_address
from games.players.models import Scope


class AccountAdapter(DefaultAccountAdapter):
    def clean_email(self, email: str) -> str:
        return canonical_address(email)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Through the outbox, so that signing up works while the mail server does not."""
        site = {"name": "Gala", "domain": self.request.get_host()}
        message = self.render_mail(template_prefix, email, {"email": email, **context, "current_site": site})
        text = message.body.strip()
        player = context.get("user")
        post(
            Letter(
                kind=Letter.Kind.ACCOUNT,
                player=player,
                address=email,
                subject=message.subject,
                details={"text": text},
            )
        )


class OAuthAdapter(DefaultOIDCAdapter):
    def get_scope_choices(self) -> list[tuple[str, str]]:
        return [(scope.value, scope.label) for scope in Scope]
