"""A position as SVG, PNG and text, for pages and mail alike."""
