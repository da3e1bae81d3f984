"""The kinds of audit event that record a list or an export of results."""

RESULTS_LISTED_EVENT = "results.listed"
RESULTS_EXPORTED_EVENT = "results.exported"
VERDICTS_EXPORTED_EVENT = "verdicts.exported"
SHADOWS_EXPORTED_EVENT = "shadows.exported"
EXPORT_KINDS = RESULTS_EXPORTED_EVENT, VERDICTS_EXPORTED_EVENT, SHADOWS_EXPORTED_EVENT
QUEUE_VIEWED_EVENT = "queue.viewed"
LIST_KINDS = RESULTS_LISTED_EVENT, "patient.viewed", QUEUE_VIEWED_EVENT
