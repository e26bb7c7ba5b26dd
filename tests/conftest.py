import gc
import os

import pytest

from thousand.drawing import skins
from thousand.text import words

# The command line follows the system's language, in this process and in those that it starts.
os.environ["LANGUAGE"] = words.ENGLISH
# There is already a worker for each core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# No test may write to a database that is in use.
os.environ.pop("THOUSAND_DATABASE_URL", None)
gc.set_threshold(30_000)


@pytest.fixture(autouse=True)
def back_to_english():
    """Outside a session, the language, the card letters and the skin would outlast a test."""
    yield
    words.use_language(words.ENGLISH)
    words.use_letters("english")
    skins.use(skins.DEFAULT)
