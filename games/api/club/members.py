"""API endpoints with which operators list and look after members."""

from django.http import StreamingHttpResponse
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.club.operators_only import OperatorEndpoint
from games.api.club.reauthentication import PasswordSerializer, require_password
from games.api.common.fields import Line, PlayerFields, Strict
from games.api.common.schema import operation, refuses
from games.club.players.models import MAX_ABOUT, MAX_REAL_NAME, Player
from games.desk.members import roster, writing
from games.desk.moderation import actions as moderation


class MemberQuery(serializers.Serializer):
    search = serializers.CharField(
        default="", allow_blank=True, max_length=100, help_text="A part of a name or an address."
    )


class MemberSerializer(PlayerFields):
    real_name = serializers.CharField()
    about = serializers.CharField()
    email = serializers.CharField()
    standing = serializers.SerializerMethodField(help_text="`member`, `operator` or `suspended`.")
    mail_bounces = serializers.BooleanField(source="has_dead_address")
    joined_at = serializers.DateTimeField(source="date_joined")

    def get_standing(self, member: Player) -> str:
        return roster.standing_of(member).value


class CorrectionSerializer(Strict):
    real_name = Line(MAX_REAL_NAME)
    about = Line(MAX_ABOUT)


class RoleSerializer(PasswordSerializer):
    operator = serializers.BooleanField()


class ErasureSerializer(Strict):
    username = serializers.CharField(max_length=100, help_text="The member's, to show that you mean it.")


@extend_schema(tags=["members"])
class MemberEndpoint(OperatorEndpoint):
    def shown(self, name: str) -> Response:
        return Response(MemberSerializer(roster.member_named(name)).data)


class Members(MemberEndpoint):
    @operation(
        "list_members",
        "The members, with their addresses",
        query=MemberQuery,
        answer=MemberSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        return self.page(roster.members(self.query(MemberQuery)["search"]), MemberSerializer)


class MemberList(MemberEndpoint):
    @operation(
        "export_members",
        "The members and those invited, as CSV",
        answer={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        return writing.download(request)


class OneMember(MemberEndpoint):
    @operation("get_member", "One member", answer=MemberSerializer)
    def get(self, request: Request, name: str) -> Response:
        return self.shown(name)

    @operation(
        "correct_member",
        "Correct their real name or their line",
        body=CorrectionSerializer,
        answer=MemberSerializer,
    )
    def patch(self, request: Request, name: str) -> Response:
        roster.correct_profile(roster.member_named(name), self.body(CorrectionSerializer, partial=True))
        return self.shown(name)


class Suspend(MemberEndpoint):
    @refuses("not_allowed")
    @operation("suspend_member", "Suspend", answer=MemberSerializer)
    def post(self, request: Request, name: str) -> Response:
        """Their running games are resigned, and they are told by mail.

        Their challenges and the tournaments that they have not started yet are cancelled, and they leave
        their tournaments, leagues and ladders. Lifting the suspension brings none of that back.
        """
        moderation.suspend(roster.member_named(name), timezone.now())
        return self.shown(name)


class Reinstate(MemberEndpoint):
    @refuses("not_allowed")
    @operation("reinstate_member", "Lift a suspension", answer=MemberSerializer)
    def post(self, request: Request, name: str) -> Response:
        moderation.reinstate(roster.member_named(name))
        return self.shown(name)


class ResumeMail(MemberEndpoint):
    @refuses("not_allowed", "limit_reached")
    @operation(
        "resume_mail_to_member",
        "Write again to an address that bounced, with a test mail",
        answer=MemberSerializer,
    )
    def post(self, request: Request, name: str) -> Response:
        roster.resume_mail(roster.member_named(name))
        return self.shown(name)


class Role(MemberEndpoint):
    @refuses("not_allowed")
    @operation(
        "set_operator", "Make them an operator, or end that", body=RoleSerializer, answer=MemberSerializer
    )
    def put(self, request: Request, name: str) -> Response:
        member, body = roster.member_named(name), self.body(RoleSerializer)
        require_password(self.player, body["password"])
        roster.set_operator(self.player, member, body["operator"])
        return self.shown(name)


class EndTwoFactor(MemberEndpoint):
    @operation(
        "end_two_factor_of_member",
        "Switch off their two-factor sign-in",
        body=PasswordSerializer,
        answer=MemberSerializer,
    )
    def post(self, request: Request, name: str) -> Response:
        member = roster.member_named(name)
        require_password(self.player, self.body(PasswordSerializer)["password"])
        roster.end_two_factor(self.player, member)
        return self.shown(name)


class Export(MemberEndpoint):
    @operation("export_member", "What the site holds on them", answer=OpenApiTypes.OBJECT)
    def post(self, request: Request, name: str) -> StreamingHttpResponse:
        """They are told by mail. Their plans in running games and the text of their replies are left out."""
        return roster.export(request, self.player, roster.member_named(name))


class Erase(MemberEndpoint):
    @refuses("not_allowed")
    @operation("erase_member", "Delete their account", body=ErasureSerializer)
    def post(self, request: Request, name: str) -> Response:
        """As if they had deleted it themselves. This cannot be undone."""
        roster.erase(roster.member_named(name), self.body(ErasureSerializer)["username"], timezone.now())
        return Response(status=204)
