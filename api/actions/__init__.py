"""The use cases, as plain functions of a session.

An action that loses a race for a unique key is run once more, so it has no other effects.
"""
