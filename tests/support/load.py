"""Players who keep playing while a test does something to their server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import httpx

from tests.support.calls import Game, ok, problem
from tests.support.processes import eventually

MAX_TURNS = 5000


class Player:
    """Plays on its own game through any outage, sending each turn again until it is answered."""

    def __init__(self, client):
        self.game = Game(client)
        self.acknowledged = 0

    def take_turn(self):
        key = {"Idempotency-Key": f"turn {self.acknowledged}"}
        try:
            response = self.game.post("moves", key, move=["1u", "1d"][self.acknowledged % 2])
        except httpx.TransportError:
            return False
        if response.status_code == 503:
            problem(response, 503, "database_unavailable")
            return False
        self.acknowledged += 1
        assert ok(response)["move_count"] == self.acknowledged
        return True

    def play_until(self, stop):
        while self.acknowledged < MAX_TURNS and not stop.is_set() and self.take_turn():
            pass


@contextmanager
def under_load(players):
    """The block runs while every player is playing. Each stops at its first lost answer."""
    stop, goal = Event(), max(player.acknowledged for player in players) + 20
    with ThreadPoolExecutor(len(players)) as threads:
        running = [threads.submit(player.play_until, stop) for player in players]
        try:
            eventually(lambda: all(player.acknowledged > goal for player in players))
            yield
        finally:
            stop.set()
    for each in running:
        each.result()
