"""A way back in for a challenge's maker who has lost every token. No route leads here."""

from sqlmodel import Session

from stackpar_api.challenges import actions, codes, queries
from stackpar_api.players import tokens


def makers_token(session: Session, id_or_code: str) -> str | None:
    """A new one, or None if no player has made such a challenge."""
    challenge = None
    if code := codes.read_code(id_or_code):
        challenge = queries.find_by_code(session, code)
    elif actions.ID_FORM.fullmatch(id_or_code.lower()):
        challenge = queries.find(session, id_or_code.lower())
    if challenge is None or challenge.maker is None:
        return None
    return tokens.add(session, challenge.maker, "Signed in from the server").token
