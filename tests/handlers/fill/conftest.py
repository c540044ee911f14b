import pytest

import readers.screenshot
from chat.translation import speaking
from readers.screenshot import Reading, open_picture


@pytest.fixture
def sees(workers, monkeypatch):
    """`sees(grid, …)` dictates how `samples.screenshot` is read, and gives a list of the reads."""

    async def in_this_process(job, *, language, **_how):
        with speaking(language):
            return job()

    def sees(grid, **fields):
        reads = []

        def read(data, caption="", **_options):
            reads.append(caption)
            box = 54, 344, 54 + 120 * grid.width, 344 + 120 * grid.height
            return Reading(grid, open_picture(data), box, **fields)

        monkeypatch.setattr(readers.screenshot, "read_screenshot", read)
        return reads

    monkeypatch.setattr(workers, "run", in_this_process)
    return sees
