from django.urls import path
from django.views.generic import RedirectView

from games.web import challenges, game, home, mailbox, preferences, rules, tokens

urlpatterns = [
    path("", home.home, name="home"),
    path("lobby", challenges.lobby, name="lobby"),
    path("challenges/new", challenges.new, name="new_challenge"),
    path("challenges/<challenge_id>", challenges.show, name="challenge"),
    path("challenges/<challenge_id>/accept", challenges.accept, name="accept"),
    path("challenges/<challenge_id>/decline", challenges.decline, name="decline"),
    path("challenges/<challenge_id>/cancel", challenges.cancel, name="cancel"),
    path("games/<game_id>", game.show, name="game"),
    path("games/<game_id>/move", game.move, name="move"),
    path("games/<game_id>/resign", game.resign, name="resign"),
    path("rules", RedirectView.as_view(url="/rules/gala"), name="all_rules"),
    path("rules/<rules_id>", rules.show, name="rules"),
    path("settings", preferences.edit, name="settings"),
    path("settings/time-zone", preferences.adopt_time_zone, name="adopt_time_zone"),
    path("settings/tokens", tokens.manage, name="tokens"),
    path("settings/tokens/<int:token_id>/revoke", tokens.revoke, name="revoke_token"),
    path("mailbox", mailbox.index, name="mailbox"),
    path("mailbox/<int:number>", mailbox.show, name="mail"),
    path("mailbox/<int:number>/html", mailbox.html, name="mail_html"),
]
