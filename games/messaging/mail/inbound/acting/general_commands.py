"""The commands that a reply to any mail may carry. Each calls the same action as the page and the API."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.club.players.accounts import canonical_address
from games.club.players.models import Player
from games.competitions.entering import answering, competitions, lists
from games.competitions.entering.answering import Leaving
from games.competitions.entering.models import Competition, Invitee
from games.competitions.ladders import actions as ladders
from games.competitions.ladders.ranking import lock_ladder
from games.core.refusal import Refusal
from games.core.time_zones import spell_time
from games.links.copies.players import link_in, opponent_named
from games.messaging.mail.inbound.reading import names
from games.messaging.mail.inbound.reading.commands import Command
from games.messaging.mail.inbound.reading.vocabulary import Verb
from games.messaging.mail.models import ReplyToken
from games.messaging.mail.wording.entries import news_of_leaving
from games.messaging.notifications.competition_news import entry_in
from games.play.actions import challenging, vacations
from games.play.actions.rematch import rematch
from games.play.clocks.arithmetic import DEFAULT_CLOCK
from games.play.models import Challenge

_TO_LEAVE = "leave"


@dataclass
class GeneralCommands:
    player: Player
    token: ReplyToken | None
    arrived_at: datetime
    now: datetime
    lines: list[str] = field(default_factory=list)  # what was done, and why the rest was not
    details: dict[str, Any] = field(default_factory=dict)  # for the answer's wording
    has_done_any: bool = False
    has_refused_any: bool = False
    _named: dict[str, Competition | str] = field(default_factory=dict)  # by command, before the locks

    def lock_competitions(self, commands: list[Command]) -> None:
        """Before any command locks a player, since all of a mail is one transaction. See `locking`."""
        for command in commands:
            if command.verb in (Verb.JOIN, Verb.LEAVE):
                with suppress(Refusal):
                    self._named[str(command)] = self._named_in(command)
        named = set(self._named.values())
        for each in sorted((each for each in named if not isinstance(each, str)), key=lambda each: each.pk):
            competitions.lock(each)
        for rules in sorted(each for each in named if isinstance(each, str)):
            lock_ladder(rules)

    def carry_out(self, command: Command, *, is_confirmed: bool) -> None:
        try:
            with transaction.atomic():
                self.lines.append(self._do(command, is_confirmed))
            self.has_done_any = True
        except Refusal as refusal:
            self.lines.append(str(refusal))
            self.has_refused_any = True

    def _do(self, command: Command, is_confirmed: bool) -> str:
        match command.verb:
            case Verb.VACATION:
                return take_vacation(self.player, command, self.arrived_at, self.now)
            case Verb.REMATCH:
                return self._rematch()
            case Verb.CHALLENGE:
                return self._challenge(*command.argument.partition(" ")[::2])
            case Verb.JOIN:
                return self._join(self._afresh(command))
        return self._leave(self._afresh(command), is_confirmed)

    def _rematch(self) -> str:
        if not (self.token and self.token.game_id):
            raise Refusal(
                "invalid_request", _("For a [rematch], reply to a mail about the game that is over.")
            )
        return self._news_of(rematch(self.token.game_id, self.player, self.now))

    def _challenge(self, whom: str, game: str) -> str:
        """One that is open already is not made again, since mail may be sent twice."""
        is_an_address = "@" in whom.removeprefix("@") and not link_in(whom)
        to: dict[str, Any] = (
            {"email": _address(whom)} if is_an_address else {"opponent": opponent_named(whom)}
        )
        terms = {"rules": names.rules_named(game).id, "clock_terms": DEFAULT_CLOCK, **to}
        is_known = is_an_address or to["opponent"].pk
        waiting = self.player.challenges_made.filter(status=Challenge.Status.OPEN, rematch_of=None)
        made = waiting.filter(**terms).first() if is_known else None
        challenge = Challenge(challenger=self.player, side=Challenge.SideChoice.RANDOM, **terms)
        return self._news_of(made or challenging.make_challenge(challenge, self.now))

    def _news_of(self, challenge: Challenge) -> str:
        other = challenge.addressee if challenge.challenger == self.player else challenge.challenger
        words = (
            _("Your game of {game} against {player} has begun.")
            if challenge.game_id
            else _("You have offered {player} a game of {game}, at {clock}. You get a mail when they answer.")
        )
        return words.format(
            player=other, game=challenge.rule_set.name, clock=challenge.clock or _("no clock")
        )

    def _join(self, found: Competition | str) -> str:
        if isinstance(found, str):
            ladders.join(found, self.player, self.now)
            rank = self.player.rungs.get(ladder=found).rank
            return _("You are number {rank} on the ladder.").format(rank=rank)
        if not (answering.is_in(found, self.player) and not competitions.takes_entries(found)):
            asked = set(Invitee.objects.of(found).meaning(self.player).values_list("status", flat=True))
            if asked == {Invitee.Status.WITHDRAWN} and not getattr(found, "listed", True):
                raise Refusal("not_found", _("That invitation has been withdrawn."))
            competitions.join(found, self.player, self.now, was_entered=bool(asked))
        self.details |= {"competition": found.pk, "has_joined": True}
        return entry_in(found, self.player)

    def _leave(self, found: Competition | str, is_confirmed: bool) -> str:
        if isinstance(found, str):
            ladders.leave(found, self.player, self.now)
            return _("You are off that ladder. Games that are running go on.")
        token = self.token
        is_confirmed |= bool(token and (token.asked, token.competition) == (_TO_LEAVE, found.pk))
        leaving = answering.leave(found, self.player, self.now, is_confirmed=is_confirmed)
        self.details["competition"] = found.pk
        if leaving is Leaving.NEEDS_CONFIRMING:
            self.details["asked"] = _TO_LEAVE
        return news_of_leaving(found, leaving)

    def _afresh(self, command: Command) -> Competition | str:
        found = self._named.get(str(command))
        if found is None:  # an earlier line may have made it one of their own
            return self._named_in(command)
        return found if isinstance(found, str) else competitions.visible(found.kind, found.pk)

    def _named_in(self, command: Command) -> Competition | str:
        """A competition, or the id of a ladder's rules. Without a name, the one that the mail was about."""
        name, own = command.argument, self._competition_of_the_mail()
        kinds = names.kinds_named(name) if name else set()
        found = names.competitions_named(name, self._choices_for(command.verb, kinds)) if kinds else []
        if own and (not name or own in found or (not found and names.competitions_named(name, [own]))):
            return own
        if len(found) == 1:
            return found[0]
        if found:
            message = _(
                "Several are called “{name}”. Reply to a mail about the one you mean, or use the site."
            )
        elif (rules := names.ladder_in(name, get_language())) is not None:
            return names.rules_named(rules).id
        elif name:
            message = _("You have no tournament or league called “{name}” to choose. [standings] lists them.")
        else:
            message = _("Add the name of the tournament or league. [standings] lists them.")
        raise Refusal("not_found", message.format(name=name))

    def _choices_for(self, verb: Verb, kinds: Collection[str]) -> list[Competition]:
        theirs = lists.competitions_of(self.player, kinds)
        if verb is Verb.JOIN:
            return [*lists.open_to(self.player, kinds=kinds), *theirs]
        return [*theirs, *lists.inviting(self.player)]

    def _competition_of_the_mail(self) -> Competition | None:
        token = self.token
        key = token and (token.competition or (token.game and token.game.tournament))
        return competitions.by_id(key) if key else None


def take_vacation(player: Player, command: Command, arrived_at: datetime, now: datetime) -> str:
    if days := int(command.argument) if command.argument[-1].isdigit() else 0:
        until = spell_time(vacations.take(player, days, arrived_at).end, player.zone)
        return _("Your clocks are paused until {time}, in the games that allow it.").format(time=until)
    vacations.come_back(player, now)
    return _("Welcome back. Your clocks are running.")


def _address(text: str) -> str:
    try:
        validate_email(address := canonical_address(text))
    except ValidationError:
        raise Refusal(
            "invalid_request", _("Mail cannot be sent to that address. Check how it is spelt.")
        ) from None
    return address
