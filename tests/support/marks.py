import os

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or links")
