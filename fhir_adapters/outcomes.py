"""The ways in which the EHR refuses a request. Each wire maps them to its own replies."""

from typing import Any, ClassVar, TypeAlias

Resource: TypeAlias = dict[str, Any]


class Refusal(Exception):  # noqa: N818 - the FHIR word for it is an outcome, not an error
    """A request that was not carried out and changed nothing. Each argument is one reason."""

    issue_type: ClassVar[str]

    def outcome(self) -> Resource:
        return {
            "resourceType": "OperationOutcome",
            "issue": [
                {"severity": "error", "code": self.issue_type, "diagnostics": reason}
                for reason in self.args
            ],
        }


class Invalid(Refusal):
    """Not valid FHIR, or not a well-formed request."""

    issue_type = "invalid"


class NotFound(Refusal):
    issue_type = "not-found"


class Gone(NotFound):
    """The resource existed, and was deleted."""

    issue_type = "deleted"


class NotSupported(Refusal):
    """An interaction that this server does not offer on that type."""

    issue_type = "not-supported"


class Forbidden(Refusal):
    """Something that the client may not do, such as rewrite what the hospital recorded."""

    issue_type = "forbidden"


class Unprocessable(Refusal):
    """Valid FHIR that the hospital cannot act on: an unknown order, or a patient who has left."""

    issue_type = "business-rule"


class Conflict(Refusal):
    """The run is in no state for this: it has finished, or its clock is not stepped."""

    issue_type = "conflict"


class Stale(Refusal):
    """The client's copy is not the current version."""

    issue_type = "conflict"


class TooLarge(Refusal):
    issue_type = "too-long"


class Unauthorized(Refusal):
    """The request lacks a credential that it needs."""

    issue_type = "login"
