"""The order in which searches are served."""

import asyncio
from functools import wraps
from types import SimpleNamespace

from stackpar_api.solver.jobs import ReviewJob, SolveJob
from stackpar_api.solver.waiting import MAX_WAITING, SHORT_SECONDS, Client, WaitingList
from stackpar_models.records import Ends
from stackpar_puzzles.hanoi.rules import create_board
from stackpar_puzzles.review.verdict import Submission

GREEDY, CLASSMATE, STRANGER = Client("here", "a"), Client("here", "b"), Client("there", None)
QUICK = SolveJob(Ends("abacostack", "...../AAA-BBB-CCC", "...../BAA-ABB-CCC"), 30)
HINT = SolveJob(Ends("abacostack", "....../AAAA-BBBB-CCCC-DDDD", "....../BAAA-ABBB-CCCC-DDDD"), 1)


def in_a_loop(test):
    async def run(fixtures):
        test(**fixtures)

    return wraps(test)(lambda **fixtures: asyncio.run(run(fixtures)))


def waiting_with(*asked):
    waiting, searches = WaitingList(lambda _count: None), []
    for job, client in asked:
        searches.append(waiting.admit(job, client, searches))
    return waiting


def clients_served(waiting):
    return [search.client for search in iter(lambda: waiting.take_next(beside=[]), None)]


@in_a_loop
def test_a_new_player_at_a_busy_address_comes_after_a_stranger():
    waiting = waiting_with(*[(HINT, GREEDY)] * 4, (HINT, CLASSMATE), (HINT, STRANGER))
    served = clients_served(waiting)
    assert served.index(STRANGER) == 1 < served.index(CLASSMATE) < 5


@in_a_loop
def test_a_client_whose_quick_searches_are_not_quick_falls_behind():
    waiting = waiting_with(*[(QUICK, GREEDY)] * 10, (HINT, STRANGER))
    first = waiting.take_next(beside=[])
    waiting.charge(first, seconds=1.5)
    assert [first.client, *clients_served(waiting)][:2] == [GREEDY, STRANGER]


def test_a_few_huge_entries_are_not_taken_for_a_short_review():
    submission = Submission(create_board(3), create_board(3, 2), ["x" * 40_000] * 100)
    assert ReviewJob("hanoi", submission, sent_bytes=4_000_000).expected_seconds > 1


def test_a_job_that_may_have_to_make_a_table_is_allowed_the_time():
    on_four_pegs = SolveJob(Ends("hanoi", "4:000", "4:333"), None)
    assert on_four_pegs.expected_seconds < SHORT_SECONDS < on_four_pegs.most_seconds


@in_a_loop
def test_an_address_that_fills_the_queue_gives_way_to_another(monkeypatch):
    monkeypatch.setattr("stackpar_api.solver.waiting.time", SimpleNamespace(monotonic=lambda: 0))
    waiting, searches = WaitingList(lambda _count: None), []
    for address in ("here", "next door"):
        for number in range(MAX_WAITING // 2):
            searches.append(waiting.admit(QUICK, Client(address, f"{address} {number}"), searches))
            searches[-1].waiters = 1
    waiting.admit(QUICK, STRANGER, searches)
    [displaced] = [each for each in searches if each.outcome.done()]
    assert displaced.outcome.result().code == "solver_busy"
    served = clients_served(waiting)
    assert (len(served), served.index(STRANGER)) == (MAX_WAITING, 2)
