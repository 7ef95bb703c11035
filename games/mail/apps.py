from django.apps import AppConfig


class MailConfig(AppConfig):
    name = "games.mail"

    def ready(self) -> None:
        from anymail import signals

        from games.mail import notices, reminders
        from games.mail.inbound import provider_events, receiving
        from games.play import events
        from games.play.actions import timeouts

        events.subscribe(notices.on_events)
        events.subscribe(reminders.on_events)
        timeouts.hold_verdicts_while(receiving.may_hold_a_move)
        timeouts.give_a_day_while(notices.has_failed_to_tell)
        signals.inbound.connect(provider_events.on_mail)
        signals.tracking.connect(provider_events.on_report)
