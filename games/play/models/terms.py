from typing import Any

from django.db import models

from games.play.clock import Clock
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

    def terms(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Terms._meta.fields}
