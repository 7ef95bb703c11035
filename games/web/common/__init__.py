"""What all pages share: middleware, template context, form helpers and view decorators."""
