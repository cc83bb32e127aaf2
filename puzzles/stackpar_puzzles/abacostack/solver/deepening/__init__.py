"""The exact search for the small sizes, which learns from earlier ones for the same card."""
