"""Runs inside Voilà, which would otherwise end a page's kernel, and its sitting, on a reload."""

from typing import Any
from urllib.parse import parse_qs

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager


class KeptKernels(AsyncMappingKernelManager):
    """Keeps the kernel of a page that was left, until a page with no sitting is opened."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._left: set[str] = set()

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        [wanted, *_] = parse_qs(options["env"]["QUERY_STRING"]).get("sitting", [""])
        if wanted in self:
            self._left.discard(wanted)
            return str(wanted)
        while self._left:
            left = self._left.pop()
            # The word that a page was left can arrive after the page has come back.
            if left in self and not self.kernel_model(left)["connections"]:  # type: ignore[no-untyped-call]
                await super().shutdown_kernel(left, now=True)  # type: ignore[no-untyped-call]
        return str(await super().start_kernel(**options))

    async def shutdown_kernel(self, kernel_id: str, *_: Any, **__: Any) -> None:  # type: ignore[override]
        """What a page asks for as it is left. The server's own shutdown does not come this way."""
        self._left.add(kernel_id)
