from django.urls import include, path, re_path

from games.api import challenges, chat, docs, games, me, rules
from games.api.problems import unknown_route

v1 = [
    path("me", me.Me.as_view()),
    path("rules", rules.RuleSets.as_view()),
    path("rules/<str:id>/analyse", rules.Analyse.as_view()),
    path("lobby", challenges.Lobby.as_view()),
    path("challenges", challenges.Challenges.as_view()),
    path("challenges/<str:id>", challenges.OneChallenge.as_view()),
    path("challenges/<str:id>/accept", challenges.Accept.as_view()),
    path("challenges/<str:id>/decline", challenges.Decline.as_view()),
    path("challenges/<str:id>/cancel", challenges.Cancel.as_view()),
    path("games", games.Games.as_view()),
    path("games/<str:id>", games.OneGame.as_view()),
    path("games/<str:id>/moves", games.Moves.as_view()),
    path("games/<str:id>/resign", games.Resign.as_view()),
    path("games/<str:id>/chat", chat.Chat.as_view()),
    path("schema", docs.schema, name="api_schema"),
]

urlpatterns = [
    path("v1/", include(v1)),
    path("docs", docs.page, name="api_docs"),
    re_path("", unknown_route),
]
