"""Wins a game of each puzzle with a generated client: `python play.py http://127.0.0.1:8000`."""

import sys

from stackpar_client import AuthenticatedClient, Client
from stackpar_client.api.games import create_game, draw_svg
from stackpar_client.api.play import play_move, play_sequence, undo
from stackpar_client.api.players import sign_up
from stackpar_client.api.solver import solve_game
from stackpar_client.models import (
    MoveRequest,
    NewAbacoStackGame,
    NewHanoiGame,
    NewPlayer,
    SequenceRequest,
)


def win(client: AuthenticatedClient, wanted: NewAbacoStackGame | NewHanoiGame) -> None:
    game = create_game.sync(client=client, body=wanted)
    play_move.sync(game.id, client=client, body=MoveRequest(move=game.legal_moves[0]))
    undo.sync(game.id, client=client)
    moves = solve_game.sync(game.id, client=client).moves
    turn = SequenceRequest(moves=moves, max_moves=len(moves))
    game = play_sequence.sync(game.id, client=client, body=turn).game
    picture = draw_svg.sync(game.id, client=client)
    print(f"{game.puzzle}: {game.status} in {game.move_count} moves, drawn as {picture[:4]}>")


if __name__ == "__main__":
    url = sys.argv[1]
    player = sign_up.sync(client=Client(url), body=NewPlayer(name="Python"))
    with AuthenticatedClient(url, token=player.token) as client:
        win(client, NewAbacoStackGame(puzzle="abacostack", card="BAA-ABB-CCC"))
        win(client, NewHanoiGame(puzzle="hanoi", blocks=3))
