from django.apps import AppConfig


class MailConfig(AppConfig):
    name = "games.mail"

    def ready(self) -> None:
        from anymail import signals

        from games.mail import notices, reminders, untold
        from games.mail.inbound import delays, provider_events
        from games.play import events
        from games.play.actions import timeouts

        events.subscribe(notices.on_events)
        events.subscribe(reminders.on_events)
        timeouts.hold_verdicts_while(delays.may_hold_a_move)
        timeouts.give_a_day_while(untold.tell_again_if_untold)
        signals.inbound.connect(provider_events.on_mail)
        signals.tracking.connect(provider_events.on_report)
