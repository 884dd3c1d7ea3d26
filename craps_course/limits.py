"""How much a notebook, a call or a submission may use."""

from dataclasses import dataclass

MB = 1_000_000


@dataclass(frozen=True)
class Limits:
    """Each field is a setting of the same name, and refusals quote that name."""

    notebook_mb: float = 20
    unpacked_mb: float = 100
    submissions: int = 20_000
    output_mb: float = 1
    steps: int = 100_000
    """Loop turns and calls allowed between one scripted answer or die and the next."""
    call_seconds: float = 2
    memory_mb: float = 512
    submission_seconds: float = 60


DEFAULT_LIMITS = Limits()
