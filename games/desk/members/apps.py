from django.apps import AppConfig
from django.db.models.signals import post_save


class MembersConfig(AppConfig):
    name = "games.desk.members"

    def ready(self) -> None:
        from allauth.account.models import EmailAddress

        from games.club import invitees
        from games.desk.members import other_clubs
        from games.links import signals

        post_save.connect(invitees.on_saved_address, EmailAddress)
        signals.link_requested.connect(other_clubs.on_link_requested)
        signals.match_proposed.connect(other_clubs.on_match_proposed)
        signals.account_deleted.connect(other_clubs.on_account_deleted)
