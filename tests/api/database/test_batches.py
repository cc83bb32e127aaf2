import asyncio

import pytest

from stackpar_api.database.queues import Batches, Down


@pytest.mark.parametrize(("error", "batches"), [(ValueError, [[0], [1, 2]]), (Down, [[0]])])
def test_those_who_wait_form_the_next_batch_unless_the_database_is_down(error, batches):
    seen = []

    async def submit_all():
        async def handle(items):
            seen.append(items)
            if items == [0]:
                later.extend(asyncio.create_task(together.submit(item)) for item in (1, 2))
                await asyncio.sleep(0)
            raise error

        together, later = Batches(handle), []
        first = await asyncio.gather(together.submit(0), return_exceptions=True)
        return [*first, *await asyncio.gather(*later, return_exceptions=True)]

    assert [type(each) for each in asyncio.run(submit_all())] == [error] * 3
    assert seen == batches
