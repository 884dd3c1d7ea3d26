"""Connects the tests' kernels through Unix sockets in place of TCP ports.

Jupyter picks a kernel's ports before the kernel binds them, so another test can take one and kill
it. A provisioner, registered by the `dist-info` folder beside this file, is the one hook that
reaches nbclient, nbval and nbgrader alike.
"""

import os
import tempfile
import uuid
from pathlib import Path

from jupyter_client import MultiKernelManager
from jupyter_client.provisioning import LocalProvisioner


class IpcProvisioner(LocalProvisioner):
    async def pre_launch(self, **kwargs):
        manager = self.parent
        # A server's kernels stay as users get them, since the browser tests are there to try that.
        if os.name == "posix" and not isinstance(manager.parent, MultiKernelManager):
            manager.transport, manager.cache_ports = "ipc", False
            manager.ip = str(Path(tempfile.gettempdir(), f"kernel-{uuid.uuid4().hex[:12]}"))
        return await super().pre_launch(**kwargs)
