import asyncio
from threading import Event, Timer

from sqlalchemy import event

from stackpar_api.database.sessions import Database
from stackpar_api.settings import read_database_url


def test_closing_closes_the_connection_of_work_that_was_cancelled(sqlite_url):
    has_begun, may_end, closed = Event(), Event(), Event()

    def work(session):
        event.listen(session.connection().engine, "close", lambda *_: closed.set())
        has_begun.set()
        may_end.wait()

    async def cancel_and_close():
        database = Database(read_database_url(sqlite_url))
        reading = asyncio.create_task(database.read(work))
        await asyncio.to_thread(has_begun.wait)
        reading.cancel()
        Timer(0.05, may_end.set).start()
        database.close()

    asyncio.run(cancel_and_close())
    assert closed.is_set()
