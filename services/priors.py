"""Find the prior of an analysis, and compare the two under the same model."""

from dataclasses import replace

from PIL import Image
from pydicom import Dataset

from analysis.output.results import Prior
from analysis.pipeline import Analysis, analyse_files
from analysis.render.views import draw_views
from core.domain.comparison import EarlierResult, compare_with_priors
from core.errors import PermanentError
from core.logging import log
from db.patients import find_prior_results
from db.tables import ResultRow
from dicom_node.objects.common_modules import SourceImage
from models.classifier_set import ClassifierSet
from services.context import AppContext
from services.study_snapshot import StudySnapshot


def load_prior(context: AppContext, analysis: Analysis, classifiers: ClassifierSet) -> Prior | None:
    """Return the comparison with the prior, and its image, for the result of `analysis`.

    A prior whose call is not comparable is analysed again with `classifiers`, if its images are
    still in the spool. Returns None if there is no prior or one of its files is lost.
    """
    with context.database.read() as session:
        prior_results = find_prior_results(session, analysis.study, analysis.modality)
    try:
        return (
            _build_prior(context, analysis, prior_results, classifiers) if prior_results else None
        )
    except PermanentError as error:  # a lost file of the prior must not fail this analysis
        log.warning("prior excluded", result=prior_results[-1].id, cause=str(error))
        return None


def _build_prior(
    context: AppContext,
    analysis: Analysis,
    prior_results: list[ResultRow],
    classifiers: ClassifierSet,
) -> Prior:
    earlier_results = [EarlierResult(result.id, result.outcome) for result in prior_results]
    prior_result = prior_results[-1]
    comparison = compare_with_priors(analysis.outcome, earlier_results)
    if not comparison.prior.call and (
        reanalysis := _reanalyse_result(context, prior_result, classifiers)
    ):
        earlier_results[-1] = EarlierResult(
            prior_result.id, replace(reanalysis.outcome, study=prior_result.study)
        )
        comparison = compare_with_priors(analysis.outcome, earlier_results).model_copy(
            update={"is_reanalysed": True}
        )
        view = draw_views(reanalysis)[0]
        assert view.source
        return Prior(comparison, view.marked, view.source)

    assert prior_result.views
    stored_view = prior_result.views[0]
    layer = "marked" if comparison.prior.call else "plain"
    header = Dataset()
    header.update(stored_view["uids"])
    with Image.open(context.view_store.get_verified_path(stored_view[layer])) as stored_image:
        return Prior(
            comparison, stored_image.convert("RGB"), SourceImage(header, stored_view["frame"])
        )


def _reanalyse_result(
    context: AppContext, result: ResultRow, classifiers: ClassifierSet
) -> Analysis | None:
    """Return None if an image has expired, or the modality or patient differs from `result`."""
    with context.database.read() as session:
        instances = StudySnapshot.load(session, result.study_id).instances
    if not all(instance.is_kept for instance in instances):
        return None
    reanalysis = analyse_files(
        [context.spool.get_verified_path(instance.sha256) for instance in instances], classifiers
    )
    if reanalysis.modality != result.modality or reanalysis.study.patient != result.study.patient:
        return None
    return reanalysis
