"""Long work takes fair turns, and is dropped when nobody waits for it."""

import asyncio
import socket
from threading import Event

import pytest
from starlette.requests import ClientDisconnect

from stackpar_api.database.migrate import migrate
from stackpar_api.database.sessions import Database
from stackpar_api.fairness import REQUESTER, Requester
from stackpar_api.http.services import running_services
from stackpar_api.settings import Settings, read_database_url
from tests.support.calls import ok
from tests.support.database import WAITING, connected
from tests.support.processes import eventually

pytestmark = pytest.mark.slow


def test_long_reads_take_turns_by_address_and_are_dropped_for_those_who_left(
    sqlite_url, monkeypatch
):
    monkeypatch.setattr("stackpar_api.fairness.MAX_WAITING_PER_ADDRESS", 3)
    done, gate = [], Event()

    async def read(database, address, has_left=False):
        REQUESTER.set(Requester(address, lambda: asyncio.sleep(0, has_left)))
        await database.read(lambda _: gate.wait() and done.append(address), bulk=True)

    async def read_all():
        database = Database(read_database_url(sqlite_url))
        asked = [("busy",)] * 4 + [("gone", True), ("other",)]
        reads = asyncio.gather(*(read(database, *each) for each in asked), return_exceptions=True)
        await asyncio.sleep(0)
        gate.set()
        try:
            return await reads
        finally:
            database.close()

    *_, one_too_many, gone, _ = asyncio.run(read_all())
    assert (one_too_many.code, type(gone)) == ("server_busy", ClientDisconnect)
    assert done == ["busy", "other", "busy", "busy"]


@pytest.mark.parametrize("pipelined", [b"", b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"])
def test_pages_whose_clients_hung_up_are_never_made(postgres, real_servers, pipelined):
    server = real_servers(postgres.new_database)
    with server.client() as guest:
        made = server.log.count("GET '/challenges' 200")
        request = b"GET /challenges?limit=100 HTTP/1.1\r\nHost: localhost\r\n\r\n"
        with connected(server.database_url) as barrier:
            barrier.exec_driver_sql("LOCK TABLE challenges")  # The first page waits here.
            for _ in range(40):
                with socket.create_connection(("127.0.0.1", server.port)) as connection:
                    connection.sendall(request + pipelined)
                    eventually(lambda: barrier.exec_driver_sql(WAITING).scalar())
            ok(guest.get("/puzzles/hanoi"))
        ok(guest.get("/games?limit=100"))
        assert server.log.count("GET '/challenges' 200") - made <= 1


def test_a_long_answer_is_not_written_out_for_a_client_who_left(sqlite_url):
    async def write_out():
        REQUESTER.set(Requester("gone", lambda: asyncio.sleep(0, True)))
        async with running_services(
            Settings(database_url=sqlite_url, warm_solver=False)
        ) as services:
            await services.build_answer(10_000, lambda: pytest.fail("it was written out"))

    migrate(read_database_url(sqlite_url))
    with pytest.raises(ClientDisconnect):
        asyncio.run(write_out())
