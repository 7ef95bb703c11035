"""A member's own side of the club: joining by invitation, their profile, and announcements."""
