"""A released import path, for what `SearchDep` takes. New code imports `api.solver.jobs`."""

from api.solver.jobs import ReviewJob
from api.solver.jobs import SolveJob as Query

__all__ = ["Query", "ReviewJob"]
