"""Chooses the SOP classes and transfer syntaxes that the listener accepts (PS3.8 7.1.1.13)."""

from pydicom import uid
from pynetdicom import build_context, register_uid
from pynetdicom.events import Event
from pynetdicom.presentation import PresentationContext
from pynetdicom.service_class import ServiceClass, StorageServiceClass
from pynetdicom.sop_class import Verification, uid_to_service_class  # type: ignore[attr-defined]

from dicom_node.dataset.attributes import CT_CLASSES
from dicom_node.dataset.codecs import DECODABLE_SYNTAXES
from dicom_node.network.storage_commitment import STORAGE_COMMITMENT_PUSH_MODEL

TRANSCODE_CLASSES = {
    uid.ComputedRadiographyImageStorage,
    uid.DigitalXRayImageStorageForPresentation,
    *CT_CLASSES,
}
"""The SOP classes for which a sender that offers a decodable transfer syntax must use one."""
VIDEO_SYNTAXES = {
    *uid.MPEGTransferSyntaxes,
    uid.SMPTEST211020UncompressedProgressiveActiveVideo,
    uid.SMPTEST211020UncompressedInterlacedActiveVideo,
}


def negotiate_presentation_contexts(event: Event) -> None:
    """Handle `EVT_REQUESTED`: support Verification, commitment reports and every storage class.

    A rejected storage class can stall the sender's whole queue. The contexts are built for each
    request, because pynetdicom would copy a complete list for every association.
    """
    if event.assoc.is_rejected:
        return
    offered_syntaxes: dict[uid.UID, list[uid.UID]] = {}
    for context in event.assoc.requestor.requested_contexts:
        if context.abstract_syntax:
            offered_syntaxes.setdefault(context.abstract_syntax, []).extend(context.transfer_syntax)
    contexts: list[PresentationContext] = []
    for sop_class, syntaxes in offered_syntaxes.items():
        if sop_class == Verification:
            contexts.append(build_context(sop_class, list(DECODABLE_SYNTAXES)))
        elif sop_class == STORAGE_COMMITMENT_PUSH_MODEL:
            context = build_context(sop_class, list(DECODABLE_SYNTAXES))
            # The requestor may only take the SCP role: it sends reports, and cannot request one.
            context.scu_role = False
            context.scp_role = True
            contexts.append(context)
        elif _register_storage_class(sop_class):
            contexts.append(build_context(sop_class, _select_syntaxes(sop_class, syntaxes)))
    event.assoc.acceptor.supported_contexts = contexts or [build_context(Verification)]


def _select_syntaxes(sop_class: uid.UID, offered_syntaxes: list[uid.UID]) -> list[str]:
    """Return the transfer syntaxes to accept for `sop_class`, in order of preference.

    `offered_syntaxes` are those of all its presentation contexts. The sender chooses among the
    accepted contexts, so an undecodable still-image syntax must be rejected to make it transcode.
    """
    has_decodable_offer = any(syntax in DECODABLE_SYNTAXES for syntax in offered_syntaxes)
    if sop_class in TRANSCODE_CLASSES and has_decodable_offer:
        offered_syntaxes = [syntax for syntax in offered_syntaxes if syntax in VIDEO_SYNTAXES]
    return [*dict.fromkeys([*DECODABLE_SYNTAXES, *offered_syntaxes])]


def _register_storage_class(sop_class: uid.UID) -> bool:
    """Return whether `sop_class` is a storage class, and register it with pynetdicom if necessary.

    pynetdicom does not know retired, private and recently added classes.
    """
    is_unknown = uid_to_service_class(sop_class) is ServiceClass
    if is_unknown and ("Storage" in sop_class.name or not sop_class.keyword):
        register_uid(sop_class, f"Other_{sop_class.encode().hex()}", StorageServiceClass)
    return uid_to_service_class(sop_class) is StorageServiceClass
