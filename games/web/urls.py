from django.urls import path
from django.views.generic import RedirectView

from games.web import home, mailbox
from games.web.accounts import signing_out
from games.web.analysis import analysing, importing
from games.web.common import language
from games.web.competitions import tournaments
from games.web.game import chat, offers, pictures, playing, turns
from games.web.learning import rules
from games.web.lobby import browsing, challenges, computer, invitations
from games.web.players import profiles
from games.web.settings import downloads, mail_settings, oauth_apps, preferences, tokens, vacation, webhooks

urlpatterns = [
    path("", home.home, name="home"),
    path("computer", computer.play, name="computer"),
    path("lobby", browsing.challenges, name="lobby"),
    path("watch", browsing.watch, name="watch"),
    path("leaderboard", profiles.leaderboard, name="leaderboard"),
    path("players", profiles.search, name="players"),
    path("players/<name>", profiles.profile, name="profile"),
    path("players/<name>/block", profiles.block, name="block"),
    path("players/<name>/report", profiles.report, name="report"),
    path("tournaments", tournaments.index, name="tournaments"),
    path("tournaments/new", tournaments.new, name="new_tournament"),
    path("tournaments/<tournament_id>", tournaments.show, name="tournament"),
    path("tournaments/<tournament_id>/act", tournaments.act, name="tournament_act"),
    path("challenges/new", challenges.new, name="new_challenge"),
    path("challenges/<challenge_id>", challenges.show, name="challenge"),
    path("challenges/<challenge_id>/accept", challenges.accept, name="accept"),
    path("challenges/<challenge_id>/decline", challenges.decline, name="decline"),
    path("challenges/<challenge_id>/cancel", challenges.cancel, name="cancel"),
    path("games/<game_id>", playing.show, name="game"),
    path("games/<game_id>/move", playing.move, name="move"),
    path("games/<game_id>/flip", playing.flip, name="flip"),
    path("games/<game_id>/skip", turns.skip, name="skip"),
    path("games/<game_id>/act", offers.act, name="act"),
    path("games/<game_id>/rematch", offers.rematch, name="rematch"),
    path("games/<game_id>/mute", offers.mute, name="mute"),
    path("games/<game_id>/note", offers.note, name="note"),
    path("games/<game_id>/lines/add", offers.add_line, name="add_line"),
    path("games/<game_id>/lines/remove", offers.remove_line, name="remove_line"),
    path("games/<game_id>/analysis", analysing.from_game, name="analyse_game"),
    path("games/<game_id>/pgn", downloads.one_game, name="game_pgn"),
    path("games/<game_id>/board.<format>", pictures.of_game, name="game_picture"),
    path("games/<game_id>/chat", chat.lines, name="chat"),
    path("games/<game_id>/chat/read", chat.mark_read, name="read_chat"),
    path("games/<game_id>/say", chat.say, name="say"),
    path("invitations/<key>", invitations.show, name="invitation"),
    path("analysis", analysing.show, name="analysis"),
    path("analysis/open", importing.open_record, name="import"),
    path("boards/<rules_id>.<format>", pictures.of_position, name="position_picture"),
    path("rules", RedirectView.as_view(url="/rules/gala"), name="all_rules"),
    path("rules/<rules_id>", rules.show, name="rules"),
    path("language", language.choose, name="language"),
    path("settings", preferences.edit, name="settings"),
    path("settings/time-zone", preferences.adopt_time_zone, name="adopt_time_zone"),
    path("settings/vacation", vacation.manage, name="vacation"),
    path("settings/sign-out", signing_out.everywhere, name="sign_out_everywhere"),
    path("settings/blocked", profiles.blocked, name="blocked"),
    path("settings/data", downloads.own_data, name="own_data"),
    path("settings/data/games.pgn", downloads.all_games, name="all_games_pgn"),
    path("settings/data/everything.json", downloads.everything, name="export"),
    path("settings/data/delete", downloads.delete, name="delete_account"),
    path("settings/mail", mail_settings.edit, name="mail_settings"),
    path("settings/mail/recent", mail_settings.recent, name="recent_mail"),
    path("settings/mail/test", mail_settings.send_test, name="send_test_mail"),
    path("settings/calendar", mail_settings.renew_calendar, name="renew_calendar"),
    path("calendar/<key>.ics", mail_settings.calendar, name="calendar"),
    path("u/<key>", mail_settings.unsubscribe, name="unsubscribe"),
    path("settings/tokens", tokens.manage, name="tokens"),
    path("settings/tokens/<int:token_id>/revoke", tokens.revoke, name="revoke_token"),
    path("settings/apps", oauth_apps.manage, name="apps"),
    path("settings/apps/<app_id>/revoke", oauth_apps.revoke, name="revoke_app"),
    path("settings/apps/<app_id>/delete", oauth_apps.delete, name="delete_app"),
    path("settings/webhooks", webhooks.manage, name="webhooks"),
    path("settings/webhooks/<webhook_id>", webhooks.change, name="change_webhook"),
    path("mailbox", mailbox.index, name="mailbox"),
    path("mailbox/<int:number>", mailbox.show, name="mail"),
    path("mailbox/<int:number>/reply", mailbox.reply, name="mail_reply"),
    path("mailbox/<int:number>/html", mailbox.html, name="mail_html"),
]
