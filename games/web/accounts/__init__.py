"""Signing up, in and out: where django-allauth is fitted to this site."""
