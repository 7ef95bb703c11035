"""Murus Gallicus on bitboards."""
