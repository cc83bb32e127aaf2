import pytest
from sqlalchemy import event

from api.database import dialects
from api.database.migrate import connect
from api.database_url import read_database_url


def test_ctrl_c_in_the_middle_of_a_wait_for_sqlite_stays_a_ctrl_c(sqlite_url):
    def interrupt(_cursor, statement, *_):
        if statement == "BEGIN IMMEDIATE":
            raise KeyboardInterrupt

    with connect(read_database_url(sqlite_url)) as connection:
        event.listen(connection.engine, "do_execute", interrupt)
        with pytest.raises(KeyboardInterrupt):
            dialects.insist(connection, "BEGIN IMMEDIATE", seconds=1)
