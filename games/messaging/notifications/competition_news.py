"""News of competitions and of finding opponents, in words that a mail, a digest and a push can share."""

from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.club.players.models import Player
from games.competitions.entering import answering, competitions, lists
from games.competitions.entering.models import Competition
from games.competitions.leagues import access as leagues
from games.competitions.leagues import promotion
from games.competitions.leagues.models import League
from games.competitions.tournaments.models import Tournament, title
from games.competitions.tournaments.scoring.crosstable import latest_table_of
from games.links.matches import table as match_table
from games.links.models import Match
from games.messaging.notifications.notice import Topic
from games.play.matchmaking import lobby_alerts
from games.play.models import Event
from games.rules import RULE_SETS

TOPICS = (Topic.TOURNAMENT, Topic.ENTRY, Topic.PAIRING, Topic.LOBBY)

Type = Event.Type

_OF_AN_ENTRY = (Type.INVITED_TO_COMPETITION, Type.ENTERED_IN_COMPETITION, Type.COMPETITION_CHANGED)


class Brief(NamedTuple):
    heading: str
    subject: str  # what it is about, such as a tournament's name
    text: str
    label: str
    path: str


def brief(details: dict[str, Any], player: Player) -> Brief | None:
    """From an event's details. None if it is no longer so."""
    if details["event"] in _OF_AN_ENTRY:
        return _of_an_entry(details, player)
    if "tournament" in details:
        return _of_a_competition(details, player)
    if "league" in details:
        return _of_a_league(details)
    if "rules" in details:
        return _of_a_timeout(details, player)
    return _of_the_lobby(player)


def competition_in(details: dict[str, Any]) -> Competition:
    return competitions.by_id(details.get("league") or details["tournament"])


def _of_an_entry(details: dict[str, Any], player: Player) -> Brief | None:
    competition = competition_in(details)
    if details["event"] == Type.INVITED_TO_COMPETITION:
        invitee = lists.invitations_to(player).of(competition).first()
        if invitee is None or answering.is_in(competition, player):
            return None
        heading, text = _("An invitation"), invitation_to(competition, invitee.inviter)
    elif not answering.is_in(competition, player):
        return None
    elif details["event"] == Type.ENTERED_IN_COMPETITION:
        heading, text = _("You are entered"), entry_in(competition, player)
    else:
        heading, text = _("New terms"), _("The terms of “{name}” have changed.").format(name=competition)
    return Brief(heading, competition.name, text, _("See it"), competition.get_absolute_url())


def invitation_to(competition: Competition, inviter: Player) -> str:
    words = (
        _("{inviter} invites you to play in the league “{name}”.")
        if isinstance(competition, League)
        else _("{inviter} invites you to play in the tournament “{name}”.")
    )
    return words.format(inviter=inviter, name=competition)


def entry_in(competition: Competition, player: Player) -> str:
    words = (
        _("You are entered in the league “{name}”, as {player}.")
        if isinstance(competition, League)
        else _("You are entered in the tournament “{name}”, as {player}.")
    )
    return words.format(name=competition, player=player)


def _of_a_competition(details: dict[str, Any], player: Player) -> Brief:
    name, season, winners = details["name"], details.get("season", 0), ", ".join(details.get("winners", []))
    if "season" not in details and (news := _of_a_match(details)):
        return news
    if details["event"] == Type.WITHDRAWN_FROM_TOURNAMENT:
        heading = _("You are withdrawn")
        text = _(
            "Your time ran out before you had made any move in “{name}”, so you are withdrawn from it. "
            "Your rating is not affected."
        )
        if season:
            text += " " + _("You play in no later season either, unless you join the league again.")
    elif details["event"] in (Type.STAGE_STARTED, Type.KNOCKED_OUT):
        heading, text = _of_a_stage(details)
    else:
        heading, text = _of_a_season(details, player) if "season" in details else _of_a_tournament(details)
    if details.get("corrected"):
        text = _("A ruling has changed the outcome.") + " " + text
    text = text.format(name=name, winners=winners, stage=details.get("stage", 0), season=season)
    label = _("See the league") if "season" in details else _("See the tournament")
    path = reverse("tournament", args=[details["tournament"]])
    return Brief(heading, title(name, season), text, label, path)


def _of_a_match(details: dict[str, Any]) -> Brief | None:
    words = {
        Type.TOURNAMENT_STARTED: (
            _("The match has begun"),
            _("The team match “{name}” against {club} has begun."),
        ),
        Type.TOURNAMENT_OVER: (_("The match is over"), _("The team match “{name}” is over: {score}.")),
        Type.TOURNAMENT_CANCELLED: (
            _("The match is cancelled"),
            _("The team match “{name}” against {club} has been cancelled."),
        ),
        Type.REMOVED_FROM_TOURNAMENT: (
            _("You are off the list"),
            _("There is no board for you in the team match “{name}”."),
        ),
    }
    found = Match.objects.select_related("tournament", "document__link").filter(pk=details["tournament"])
    if details["event"] not in words or (match := found.first()) is None:
        return None
    heading, text = words[details["event"]]
    text = text.format(
        name=details["name"],
        club=match.link,
        score=match_table.score_line(match, match_table.boards_of(match)),
    )
    return Brief(heading, details["name"], text, _("See the match"), match.tournament.get_absolute_url())


def _of_a_tournament(details: dict[str, Any]) -> tuple[str, str]:
    winners = details.get("winners")
    if winners:
        return _("The tournament is over"), ngettext(
            "{winners} has won the tournament “{name}”.",
            "{winners} share the win in the tournament “{name}”.",
            len(winners),
        )
    if details.get("had_started"):
        text = _(
            "The tournament “{name}” has been called off. Only games in which both sides have moved go on."
        )
        return _("The tournament is called off"), text
    if details.get("too_few"):
        text = _("The tournament “{name}” has been cancelled, because too few had joined by its start.")
        return _("The tournament is cancelled"), text
    return {
        Type.TOURNAMENT_STARTED: (_("The tournament has begun"), _("The tournament “{name}” has begun.")),
        Type.TOURNAMENT_OVER: (_("The tournament is over"), _("The tournament “{name}” is over.")),
        Type.TOURNAMENT_CANCELLED: (
            _("The tournament is cancelled"),
            _("The tournament “{name}” has been cancelled."),
        ),
        Type.REMOVED_FROM_TOURNAMENT: (
            _("You are off the list"),
            _("You have been taken off the list of the tournament “{name}”."),
        ),
        Type.TOURNAMENT_RESUMED: (
            _("The tournament goes on"),
            _("The tournament “{name}” is running again, because an arbiter has reopened a game."),
        ),
        Type.ENTRANT_REPLACED: (
            _("An entrant has been replaced"),
            _("An entrant of the tournament “{name}” has been replaced."),
        ),
    }[details["event"]]


def _of_a_stage(details: dict[str, Any]) -> tuple[str, str]:
    """It has the name that the page gives it. Whole sentences, since languages inflect these names."""
    tournament = Tournament.objects.get(pk=details["tournament"])
    groups = tournament.groups.filter(stage=details["stage"]).count()
    if details["event"] == Type.KNOCKED_OUT:
        heading, by_size = (
            _("Your tournament ends here"),
            {
                2: _("You went out in the semi-finals of the tournament “{name}”."),
                4: _("You went out in the quarter-finals of the tournament “{name}”."),
            },
        )
        in_a_round = _("You went out in round {stage} of the tournament “{name}”.")
        in_a_stage = _(
            "Stage {stage} of the tournament “{name}” is over, and you are not among those who go on."
        )
    elif groups == 1:
        return _("You are in the final"), _("You have reached the final of the tournament “{name}”.")
    else:
        heading, by_size = (
            _("You are through"),
            {
                2: _("You have reached the semi-finals of the tournament “{name}”."),
                4: _("You have reached the quarter-finals of the tournament “{name}”."),
            },
        )
        in_a_round = _("You have reached round {stage} of the tournament “{name}”.")
        in_a_stage = _("You have reached stage {stage} of the tournament “{name}”.")
    return heading, by_size.get(groups, in_a_round) if tournament.is_knock_out else in_a_stage


def _of_a_season(details: dict[str, Any], player: Player) -> tuple[str, str]:
    season = Tournament.objects.select_related("league").get(pk=details["tournament"])
    if details["event"] == Type.TOURNAMENT_STARTED:
        sentences = [
            _("Season {season} of the league “{name}” has begun."),
            *_change_since_last(season, player),
        ]
        return _("The season has begun"), " ".join(sentences)
    sentences = [_("Season {season} of the league “{name}” is over.")]
    if details.get("winners"):
        sentences.append(_("{winners} is the champion."))
    if table := latest_table_of(season, player):
        place = _("Your place: {rank} in division {number}.")
        sentences.append(place.format(rank=table.players.index(player) + 1, number=table.number))
        if player in leagues.absentees([table]):
            sentences.append(_("You ran out of time in all your games, so you are no longer in the league."))
        elif season.league and (
            number := promotion.divisions_after(season.league, season, [table]).get(player.pk)
        ):
            words = {
                -1: _("You go up to division {number}."),
                0: _("You stay in division {number}."),
                1: _("You go down to division {number}."),
            }
            sentences.append(words[_sign(number - table.number)].format(number=number))
    return _("The season is over"), " ".join(sentences)


def _change_since_last(season: Tournament, player: Player) -> list[str]:
    """Said again, since the divisions may have changed in the break as people came and went."""
    both = player.entries.filter(
        tournament__league=season.league_id, tournament__season__gte=season.season - 1
    )
    divisions = dict(both.values_list("tournament__season", "groups__number"))
    before, now = divisions.get(season.season - 1), divisions.get(season.season)
    if not (before and now) or before == now:
        return []
    words = (
        _("You have gone up to division {number}.")
        if now < before
        else _("You have gone down to division {number}.")
    )
    return [words.format(number=now)]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _of_a_league(details: dict[str, Any]) -> Brief:
    if details["event"] == Type.LEAGUE_CLOSED:
        heading, text = _("The league is closed"), _("The league “{name}” will have no more seasons.")
    else:
        heading = _("You are off the list")
        text = _("You have been taken off the list of the league “{name}”.")
    text = f"{text.format(name=details['name'])} {_('Games that are running go on.')}"
    return Brief(
        heading, details["name"], text, _("See the league"), reverse("league", args=[details["league"]])
    )


def _of_a_timeout(details: dict[str, Any], player: Player) -> Brief | None:
    rules, game = details["rules"], RULE_SETS[details["rules"]].name
    if details["event"] in (Type.TAKEN_OFF_LADDER, Type.BACK_ON_LADDER):
        is_on = player.rungs.filter(ladder=rules).exists()
        if is_on != (details["event"] == Type.BACK_ON_LADDER):
            return None
        heading = _("You are back on the ladder") if is_on else _("You are off the ladder")
        text = (
            _("A ruling has put you back on the ladder of {game}, so you can be challenged again.")
            if is_on
            else _(
                "Your time ran out in a ladder game of {game}, so you are off that ladder. "
                "You can start again at the bottom."
            )
        )
        return Brief(
            heading, game, text.format(game=game), _("See the ladder"), reverse("ladder", args=[rules])
        )
    if not player.standing_offers.filter(rules=rules, due_at=None).exists():
        return None
    text = _(
        "Your time ran out in a game, so you get no new games of {game} until you resume your standing offer."
    )
    path = reverse("standing_offer", args=[rules])
    return Brief(_("Your standing offer is paused"), game, text.format(game=game), _("See your offer"), path)


def _of_the_lobby(player: Player) -> Brief | None:
    count = lobby_alerts.posts_for(player).count() if lobby_alerts.is_on(player) else 0
    if not count:
        return None
    text = ngettext(
        "{count} challenge in the lobby is open to you.",
        "{count} challenges in the lobby are open to you.",
        count,
    )
    return Brief(_("New in the lobby"), "", text.format(count=count), _("Go to the lobby"), reverse("lobby"))
