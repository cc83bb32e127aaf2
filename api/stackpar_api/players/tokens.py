"""A player's tokens: one for each device."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime

from sqlmodel import Session, select

from stackpar_api.http.access import require_player
from stackpar_api.http.tokens import hash_of, new_token
from stackpar_models.players import NewToken, Token, TokenPage, TokenQuery
from stackpar_models.problems import Refusal
from stackpar_models.tables import TokenRow
from stackpar_puzzles.text import quote

MAX_TOKENS = 20


def issue(session: Session, player_id: str, label: str | None = None) -> NewToken:
    require_player(session, player_id, lock=True)
    if len(_rows(session, player_id)) >= MAX_TOKENS:
        raise Refusal("too_many_tokens", f"You have {MAX_TOKENS} tokens. Delete one first.")
    return add(session, player_id, label)


def add(session: Session, player_id: str, label: str | None) -> NewToken:
    """Even past the limit, since one who has lost every token can delete none."""
    token, now = new_token(), datetime.now(UTC)
    row = TokenRow(
        id=secrets.token_hex(16), player=player_id, hash=hash_of(token), label=label, created_at=now
    )
    session.add(row)
    return NewToken(id=row.id, label=label, created_at=now, current=False, token=token)


def list_page(session: Session, player_id: str, current: str, query: TokenQuery) -> TokenPage:
    later = [row for row in _rows(session, player_id) if _cursor(row) > (query.last_seen or 0)]
    rows, next_cursor = query.cut(sorted(later, key=_cursor), _cursor)
    in_use = hash_of(current)
    items = [
        Token(id=row.id, label=row.label, created_at=row.created_at, current=row.hash == in_use)
        for row in rows
    ]
    return TokenPage(items=items, next_cursor=next_cursor)


def revoke(session: Session, player_id: str, token_id: str) -> None:
    require_player(session, player_id, lock=True)
    rows = {row.id: row for row in _rows(session, player_id)}
    if token_id not in rows:
        raise Refusal("token_not_found", f"You have no token with the id '{quote(token_id)}'.")
    if len(rows) == 1:
        raise Refusal("last_token", "Without this token you could not get in. Make another first.")
    session.delete(rows[token_id])


def _rows(session: Session, player_id: str) -> Sequence[TokenRow]:
    return session.exec(select(TokenRow).filter_by(player=player_id)).all()


def _cursor(row: TokenRow) -> int:
    """Its age and then its id, which parts two that were made at the same moment."""
    return int(f"{row.created_at:%Y%m%d%H%M%S%f}") << 32 | int(row.id[:8], 16)
