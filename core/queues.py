"""The job queues and the worker roles that serve them. The CLI imports this, so it stays light."""

from enum import StrEnum


class Queue(StrEnum):
    """The kinds of job. The values are stored in `jobs.queue`."""

    ANALYSE = "analyse"
    DELIVER = "deliver"
    FETCH = "fetch"
    SHADOW = "shadow"


class WorkerRole(StrEnum):
    """The kinds of worker process, as selected by `lungward work --queue`."""

    ANALYSE = "analyse"
    DELIVER = "deliver"
    BACKGROUND = "background"


QUEUES_BY_ROLE = {
    WorkerRole.ANALYSE: (Queue.ANALYSE,),
    WorkerRole.DELIVER: (Queue.DELIVER,),
    WorkerRole.BACKGROUND: (Queue.FETCH, Queue.SHADOW),
}
