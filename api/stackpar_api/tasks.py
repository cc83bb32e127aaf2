"""Sets of graded tasks, for levels, exercises and benchmarks."""

from typing import Annotated

from fastapi import Query, Response

from stackpar_api.http.dependencies import SearchDep, ServicesDep
from stackpar_api.http.openapi import make_router, problems
from stackpar_api.solver.jobs import DealJob
from stackpar_models.tasks import TaskQuery, TaskSet, show_task

router = make_router("tasks")


@router.get("/tasks", responses=problems("solver_busy"))
async def deal_tasks(
    query: Annotated[TaskQuery, Query()],
    search: SearchDep,
    services: ServicesDep,
    response: Response,
) -> TaskSet:
    """Deal different puzzles, easiest first, spread evenly over the pars that are asked for."""
    if query.seed is None:
        response.headers["Cache-Control"] = "no-store"
    order = query.order()
    dealt = await search(DealJob(query.deck, order))

    def show() -> TaskSet:
        return TaskSet(seed=order.seed, items=[show_task(query.puzzle, each) for each in dealt])

    return await services.build_answer(len(dealt), show)
