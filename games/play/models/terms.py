"""The fields that challenges, games and tournaments share: rule set, clock and the like."""

from typing import Any

from django.db import models
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.play.clocks.arithmetic import Clock
from games.rules import RULE_SETS
from games.rules.rule_set import RuleSet


class Terms(models.Model):
    """What two players agree on. A game takes its terms from the challenge."""

    rules = models.CharField(max_length=30)
    clock_terms = models.JSONField(null=True, blank=True)
    rated = models.BooleanField(default=False)
    vacation = models.BooleanField(default=True)
    private = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules]

    @property
    def clock(self) -> Clock | None:
        return Clock(**self.clock_terms) if self.clock_terms else None

    def check_terms(self) -> None:
        clock = self.clock
        if clock and clock.max_days < clock.bank_days:
            raise Refusal("invalid_request", _("The cap must be at least as large as the bank."))
        if clock and clock.friendly and self.rated:
            raise Refusal("invalid_request", _("A friendly clock is for unrated games."))

    def require_strict_clock(self) -> None:
        """For games that the site starts by itself, where nobody may be there to claim one."""
        if not self.clock or self.clock.friendly:
            raise Refusal("invalid_request", _("This needs a clock on which an absent player loses on time."))

    def terms(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Terms._meta.fields}
