"""The commands that a reply to any mail may carry."""

import re
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db.models import QuerySet

from games.club.models import Invitation
from games.club.players.models import Player
from games.messaging.mail.inbound import own_mail, plus_probing
from games.messaging.mail.inbound.reading import parsing
from games.messaging.mail.inbound.reading.commands import read_command
from games.messaging.mail.inbound.reading.reply_text import read_reply
from games.messaging.mail.inbound.receiving import receive
from games.play.models import Challenge, Game
from tests.support.club.competitions import entrants, finish_games, open_cup, people, running
from tests.support.mails import SHAPES, compose, reply
from tests.support.people import Person, Stranger, play, start_game, work


@pytest.fixture(params=[True, False], ids=["plus", "plain"])
def either_mailbox(request, clock, db):
    plus_probing.record(arrive=request.param)


def any_mail(person):
    """One that is about nothing."""
    person.browser.post("/settings/mail/test")
    return person.inbox()[-1]


def write(person, text):
    receive(compose(person.address, "play@localhost", text).as_bytes())
    return person.inbox()


def challenges():
    return [
        (str(each.addressee), each.rules, str(each.clock)) for each in Challenge.objects.filter(status="open")
    ]


@pytest.mark.parametrize(
    ("line", "language", "meaning"),
    [
        ("Challenge Bob.", "en", "challenge bob"),
        ("challenge @to murus", "en", "challenge @to murus"),
        (
            "challenge kim.lee@example.org<mailto:kim.lee@example.org> Murus Gallicus",
            "en",
            "challenge kim.lee@example.org murus gallicus",
        ),
        ("challenge <kim@müller.example>", "en", "challenge kim@müller.example"),
        ("Desafiar a bob", "es", "challenge bob"),
        ("HERAUSFORDERN bob murus", "de", "challenge bob murus"),
        ("liity Talvi Cup", "fi", "join Talvi Cup"),
        ("Clasificación", "es", "standings"),
        ("Revanche?", "de", "rematch"),
        ("Challenge accepted!", "en", None),
        ("challenge to Gala", "en", None),
        ("beitreten Cup", "en", None),
        ("join " + "x" * 81, "en", None),
    ],
)
def test_how_a_line_is_read(line, language, meaning):
    command = read_command(line, language)
    assert (command and str(command)) == meaning


def test_a_signature_s_invitation_is_no_command():
    assert [str(each.verb) for each in read_reply("b3-d5\n\nAnn\nJoin us on Fridays", "").commands] == [
        "Verb.MOVE"
    ]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_challenge_is_found_in_every_shape_of_reply_and_made_once(clock, ann, bob, shape):
    mail = any_mail(ann)
    for _twice in range(2):
        receive(
            compose(
                ann.address, mail.reply_to[0], **SHAPES[shape]("challenge BOB murus", mail.body)
            ).as_bytes()
        )
    assert "You have offered bob a game of Murus Gallicus" in ann.inbox()[0].body
    assert challenges() == [("bob", "murus", "3 days per move")]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("challenge nobody", "Nobody here is called"),
        ("challenge ann", "yourself"),
        ("challenge bob chess", "There is no game called"),
        ("challenge a@b", "cannot be sent"),
        ("rematch", "reply to a mail about the game"),
        ("join", "Add the name"),
        ("leave Nothing Cup", "no tournament or league called"),
        ("vacation 999", "You can take from"),
        ("\n".join(f"challenge p{number}" for number in range(11)), "at most 10"),
    ],
)
def test_a_refusal_gives_its_reason_and_says_what_works(clock, ann, bob, line, reason):
    [answer] = reply(ann, any_mail(ann), line)
    assert "Nothing was done" in answer.subject and reason in answer.body and "[help]" in answer.body
    assert challenges() == []


def test_an_address_and_the_computer_can_be_challenged(clock, ann):
    reply(ann, any_mail(ann), "challenge Kim@example.net\nchallenge bot-easy")
    assert challenges() == [("kim@example.net", "gala", "3 days per move")] and len(running(ann)) == 1
    assert "invites you" in Stranger("kim@example.net").inbox()[0].subject


def test_a_general_command_that_fails_holds_up_no_move(turn_mail, game, ann):
    receipt, refusal = reply(ann, turn_mail, "Leave it to me\nb3-d5")
    assert "You played" in receipt.body and "no tournament or league" in refusal.body


def test_a_result_offers_a_rematch_and_the_review(either_mailbox, game, ann, bob):
    play(game, ann, bob, "b3-d5 a7-b6")
    turn = ann.inbox()[-1]
    assert "still going on" in reply(ann, turn, "rematch")[0].body
    bob.api.post(f"/games/{game}/resign")
    won, lost = ann.inbox()[-1], bob.inbox()[-1]
    assert "[rematch]" in won.body and f"/games/{game}/review" in won.body
    assert "You have offered bob" in reply(ann, won, "rematch")[0].body
    bob.inbox()
    assert "has begun" in reply(bob, lost, "rematch")[0].body
    assert [each["white"]["username"] for each in running(ann)] == ["bob"]


def test_a_turn_mail_shows_one_legal_move_and_board_lists_all(turn_mail, game, ann):
    legal, moves_in = ann.see(game)["legal_moves"], re.compile(r"\[(\w+-\w+)\]").findall
    [example] = moves_in(turn_mail.body)
    assert example in legal and set(moves_in(reply(ann, turn_mail, "board")[0].body)) == set(legal)


def test_games_sends_an_answerable_mail_for_everything_that_waits(either_mailbox, ann, bob, eve):
    first, second, offered, _not_waiting = (
        start_game(*pair) for pair in [(ann, bob), (ann, eve), (bob, ann), (eve, ann)]
    )
    bob.api.post(f"/games/{offered}/draw/offer")
    eve.api.post("/challenges", rules="murus", opponent="ann")
    ann.inbox()
    one, two, question, challenge = write(ann, "games")
    (
        reply(ann, one, "b3-d5"),
        reply(ann, two, "b3-d5"),
        reply(ann, question, "accept"),
        reply(ann, challenge, "decline"),
    )
    assert [ann.see(each)["ply"] for each in (first, second)] == [1, 1]
    assert ann.see(offered)["result"] == "1/2-1/2" and challenges() == []
    assert write(ann, "games")[0].subject == "No game is waiting for you"


def test_forged_requests_for_games_cannot_flood_a_player(clock, ann, bob):
    for _game in range(12):
        start_game(ann, bob)
    own = ann.inbox()[-1]
    assert sum(len(write(ann, "games")) for _ in range(20)) <= 50 + 5
    assert len(reply(ann, own, "games")) == 12


def test_a_digest_with_one_game_takes_its_move_and_any_other_brings_each_game_s_mail(
    either_mailbox, clock, ann, bob, eve
):
    def digest():
        work()
        clock.shift(timedelta(hours=24))
        return ann.inbox()[-1]

    ann.api.patch("/me", mail_mode="digest", reminder_hours=[])
    start_game(ann, bob)
    assert "You played [b3-d5]" in reply(ann, digest(), "b3-d5")[0].body
    start_game(ann, bob), start_game(ann, eve)
    both = digest()
    assert "play+" not in both.body and "[games]" in both.body
    *copies, answer = reply(ann, both, "b3-d5")
    assert "nothing was played" in answer.body and len(copies) == 2
    assert sorted(Game.objects.values_list("ply", flat=True)) == [0, 0, 1]


def test_from_the_plain_address_nothing_changes_until_the_player_confirms(either_mailbox, ann, bob, eve):
    path = open_cup(bob, listed=True)
    [question] = write(ann, "challenge bob\njoin winter cup\nvacation 3")
    assert "Please confirm" in question.subject
    assert (challenges(), entrants(ann, path), ann.player.vacations.count()) == ([], ["bob"], 0)
    write(ann, "accept"), reply(eve, question, "accept"), ann.inbox()
    assert "stays as it is" in reply(ann, question, "decline")[0].body and challenges() == []
    [again] = reply(ann, question, "yes please")
    reply(ann, again, "accept")
    assert (len(challenges()), entrants(ann, path), ann.player.vacations.count()) == (1, ["ann", "bob"], 1)


def test_a_mail_from_before_a_new_password_carries_no_command(clock, ann, bob):
    mail = any_mail(ann)
    ann.player.set_password("another secret phrase")
    ann.player.save()
    ann.inbox()
    [answer] = reply(ann, mail, "challenge bob")
    assert "Reply to this one" in answer.body and challenges() == []
    reply(ann, answer, "challenge bob")
    assert len(challenges()) == 1


def test_joining_and_leaving_by_name(clock, ann, bob):
    cup, league = (
        open_cup(bob, name="Große Runde", listed=True),
        open_cup(bob, "leagues", name="Ladder League"),
    )
    secret, mail = open_cup(bob, name="Secret"), any_mail(ann)
    listing = reply(ann, mail, "standings")[0].body
    assert "[join] Große Runde" in listing and "[join] ladder murus" in listing and "Secret" not in listing
    reply(ann, mail, "JOIN “große runde”.\njoin ladder league\njoin ladder Murus Gallicus\njoin secret")
    assert [entrants(ann, each) for each in (cup, league, secret)] == [["ann", "bob"], ["ann"], ["bob"]]
    assert [each.ladder_id for each in ann.player.rungs.all()] == ["murus"]
    reply(ann, mail, "leave Große Runde\nleave ladder league\nleave murus ladder")
    assert (entrants(ann, cup), entrants(ann, league), ann.player.rungs.count()) == (["bob"], [], 0)
    open_cup(bob, name="große Runde!", listed=True)
    assert "Several are called" in reply(ann, mail, "join Große Runde")[0].body


@pytest.mark.parametrize("confirmation", ["accept", "leave", "leave Winter Cup"])
def test_leaving_a_running_tournament_asks_first(clock, ann, bob, confirmation):
    path = open_cup(bob, double=True)
    ann.api.post(f"{path}/join"), bob.api.post(f"{path}/start")
    turn = ann.inbox()[-1]
    for _twice in range(2):
        [question] = reply(ann, turn, "leave")
    assert "your remaining games in it are resigned" in question.body and len(running(ann)) == 2
    reply(ann, question, confirmation)
    assert running(ann) == []


def test_standings_give_the_table_and_a_league_s_mails_say_who_goes_up_or_down(clock, ann):
    path, players = open_cup(ann, "leagues", division_size=2), people(4)
    for player in players:
        player.api.post(f"{path}/join")
    ann.api.post(f"{path}/start")
    finish_games()
    ends = [next(each for each in player.inbox() if "is over" in each.subject) for player in players]
    words = ["stay in division 1", "go down to division 2", "go up to division 1", "stay in division 2"]
    assert [f"You {each}." in mail.body for each, mail in zip(words, ends, strict=True)] == [True] * 4
    assert (
        "Winter Cup, season 1, Division 2\n1. p2: 2\n2. p3: 0"
        in reply(players[3], ends[3], "standings")[0].body
    )
    ann.api.post(f"{path}/start")
    assert "You have gone up to division 1." in players[2].inbox()[0].body


def test_a_knock_out_s_mails_name_its_rounds(clock, ann):
    path, players = open_cup(ann, format="groups", group_size=2, join=False), people(8)
    for player in players:
        player.api.post(f"{path}/join")
    ann.api.post(f"{path}/start")
    finish_games(), finish_games()
    text = ["".join(mail.body for mail in player.inbox()) for player in players]
    assert "reached the semi-finals" in text[0] and "reached the final" in text[0]
    assert "out in the semi-finals" in text[3] and "out in the quarter-finals" in text[7]
    assert "tage " not in "".join(text)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("de", "herausfordern bob\nbeitreten Winter Cup\nbeitreten rangleiter murus\ntabelle\npartien"),
        ("es", "desafiar bob\nunirme Winter Cup\nunirme escalera murus\nclasificación\npartidas"),
        ("fi", "haasta bob\nliity Winter Cup\nliity tikkaille murus\ntilanne\npelit"),
    ],
)
def test_in_every_language(clock, bob, language, lines):
    kim, path = Person("kim", language), open_cup(bob, listed=True)
    answers = reply(kim, any_mail(kim), lines)
    assert [each.extra_headers["Content-Language"] for each in answers] == [language] * 3
    assert (len(challenges()), entrants(bob, path), kim.player.rungs.count()) == (1, ["bob", "kim"], 1)


def test_accepting_the_club_s_invitation_by_reply_makes_the_account(either_mailbox, bob):
    olga, kim, jo = Person("olga", operator=True), Stranger("k.lee@example.net"), Stranger("jo@example.net")
    olga.api.patch("/club", admission="invitation")
    olga.api.post("/club/import", csv=f"name,email,language\nKim Lee,{kim.address},de\nJo,{jo.address},en")
    [invitation] = kim.inbox()
    reply(Stranger("other@example.net"), invitation, "accept")
    assert not Player.objects.filter(email=kim.address)
    kim.inbox()
    [welcome] = reply(kim, invitation, "annehmen")
    assert "[hilfe]" in welcome.body
    assert Player.objects.values_list("username", "real_name", "language").get(email=kim.address) == (
        "kim",
        "Kim Lee",
        "de",
    )
    assert "schon Mitglied" in reply(kim, invitation, "accept")[0].body
    reply(kim, welcome, "challenge bob"), reply(jo, jo.inbox()[0], "decline")
    assert len(challenges()) == 1 and Invitation.objects.get(email=jo.address).is_declined


def test_an_announcement_keeps_its_words_and_a_letter_in_answer_stays_for_people(either_mailbox, ann):
    olga = Person("olga", operator=True)
    path = open_cup(olga, listed=True, join=False)
    olga.api.post(
        "/club/announcements", title="News", text="Join us on Friday\nJoin Winter Cup", by_mail=True
    )
    [news] = ann.inbox()
    assert "Join us on Friday\n[Join] Winter Cup" in news.body

    def is_ours(text):
        raw = compose(
            ann.address, news.reply_to[0], text, In_Reply_To=news.extra_headers["Message-ID"]
        ).as_bytes()
        return own_mail.is_ours(parsing.parse_headers(raw), lambda: raw)

    assert [is_ours("I will bring a cake."), is_ours("join Winter Cup")] == [False, True]
    receive(compose(ann.address, news.reply_to[0], news.body).as_bytes())
    work()
    assert entrants(ann, path) == []


def test_a_command_below_other_words_is_asked_about_if_it_names_somebody(turn_mail, game, ann, eve):
    answers = reply(ann, turn_mail, "b3-d5\nAlso:\nchallenge eve murus\nJoin us on Fridays")
    [question] = [each for each in answers if "Please confirm" in each.subject]
    assert (challenges(), "Fridays" in question.body) == ([], False)
    reply(ann, question, "accept")
    assert [each[:2] for each in challenges()] == [("eve", "murus")]


def test_a_name_means_the_competition_that_is_not_over(clock, ann, bob):
    bob.api.post(f"{(old := open_cup(ann))}/join")
    ann.api.post(f"{old}/cancel")
    new = open_cup(ann, listed=True)
    reply(bob, bob.inbox()[-1], "join Winter Cup")
    assert entrants(ann, new) == ["ann", "bob"]


def test_standings_tell_a_newcomer_to_a_league_of_the_next_season(clock, ann, bob, eve):
    path = open_cup(ann, "leagues")
    ann.api.post(f"{path}/join"), bob.api.post(f"{path}/join"), ann.api.post(f"{path}/start")
    eve.api.post(f"{path}/join")
    assert "You play in the next season" in write(eve, "standings")[-1].body


@pytest.mark.parametrize("is_about_a_game", [False, True])
@pytest.mark.parametrize("name, table", [("ladder", "ladders_ladder"), ("Cup", "tournaments_tournament")])
def test_a_competition_is_locked_before_a_vacation_locks_the_player(ann, bob, name, table, is_about_a_game):
    """The other order could deadlock with somebody who starts a game of that competition."""
    bob.api.post("/tournaments", name="Cup", rules="gala", listed=True)
    start_game(ann, bob)
    mail = ann.inbox()[-1] if is_about_a_game else any_mail(ann)
    locks, select_for_update = [], QuerySet.select_for_update

    def noted(rows, **options):
        locks.append(rows.model._meta.db_table)
        return select_for_update(rows, **options)

    with patch.object(QuerySet, "select_for_update", noted):
        reply(ann, mail, f"vacation 2\njoin {name}")
    assert locks.index(table) < locks.index("players_player")
    assert ann.player.vacations.count() == ann.player.rungs.count() + ann.player.entries.count() == 1


def test_too_many_names_beside_a_move_are_not_looked_up(ann, bob, django_assert_max_num_queries):
    game = start_game(ann, bob)
    mail = ann.inbox()[-1]
    with django_assert_max_num_queries(300):
        answers = reply(ann, mail, "b3-d5\n" + "".join(f"join Cup {n}\n" for n in range(100)))
    assert ann.see(game)["moves"] == ["b3-d5"]
    assert any("at most 10 commands" in each.body for each in answers)
