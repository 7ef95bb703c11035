"""Serves the OpenAPI description, and the page for trying it out."""

from typing import Any

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.renderers import OpenApiJsonRenderer2
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.costly_work import costly_work


class Schema(SpectacularAPIView):
    renderer_classes = [OpenApiJsonRenderer2]
    authentication_classes = ()

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        with costly_work(request):
            return super().get(request, *args, **kwargs)  # type: ignore[no-any-return]


@require_safe
@csp_update({"style-src": ["'self'", "'unsafe-inline'"]})  # Swagger UI sets style attributes
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")
