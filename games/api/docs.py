from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.renderers import OpenApiJsonRenderer2
from drf_spectacular.views import SpectacularAPIView

schema = SpectacularAPIView.as_view(renderer_classes=[OpenApiJsonRenderer2], authentication_classes=[])


@require_safe
@csp_update({"style-src": ["'self'", "'unsafe-inline'"]})  # Swagger UI sets style attributes
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")
