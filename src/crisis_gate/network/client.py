"""A run's way to the network: its clients, and its limits on every call."""

import asyncio
import ssl
from collections import Counter
from functools import cached_property, partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from crisis_gate import __version__
from crisis_gate.errors import BadResponse, Unreachable
from crisis_gate.network import tls
from crisis_gate.network.failures import LOOPBACK, Unusable, bad_proxy
from crisis_gate.network.messages import Request, Response, Role
from crisis_gate.network.retry import LONGEST_PAUSE, Retries
from crisis_gate.network.transfer import Transfer
from crisis_gate.secrets import Secrets

if TYPE_CHECKING:
    import httpx2

MAX_BODY = 16 * 2**20
_GIVE_UP_AFTER = 3


class Network:
    def __init__(
        self,
        *,
        timeout: float = 60,
        retries: int = 2,
        secrets: Secrets | None = None,
        context: ssl.SSLContext | None = None,
    ) -> None:
        self.timeout = timeout
        self.secrets = secrets or Secrets()
        self.retries = Retries(retries, retries * LONGEST_PAUSE, min(timeout, LONGEST_PAUSE))
        self.contexts: dict[Role, ssl.SSLContext] = {}
        """For a party that has certificates of its own."""
        self._context = context
        self._transfer = Transfer(timeout, MAX_BODY)
        self._departures = asyncio.Lock()
        self._answered: set[str] = set()
        self._silences: Counter[str] = Counter()

    def ssl_context(self, role: Role | None = None) -> ssl.SSLContext:
        """Shared, as loading the trust store takes 30 ms. Raises BadEnvironment."""
        if role in self.contexts:
            return self.contexts[role]
        self._context = self._context or tls.system_context()
        return self._context

    @cached_property
    def _unused_context(self) -> ssl.SSLContext:
        """Trusts nobody. Plain HTTP never uses it."""
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    def client(self, url: str, role: Role | None = None) -> "httpx2.AsyncClient":
        """One for each conversation: it keeps cookies apart, and a shared pool is quadratic in its size."""
        import httpx2

        parts = urlsplit(url)
        context = self._unused_context if parts.scheme == "http" else self.ssl_context(role)
        headers = {"user-agent": f"crisis-gate/{__version__}"}
        try:
            return httpx2.AsyncClient(
                verify=context, timeout=None, trust_env=parts.hostname not in LOOPBACK, headers=headers
            )
        except (ValueError, ImportError, httpx2.InvalidURL):
            raise bad_proxy() from None

    async def fetch(self, client: "httpx2.AsyncClient", request: Request, *, patient: bool) -> Response:
        """The last answer, whatever its status. Unless `patient`, a host that never answers is given up on."""
        host = urlsplit(request.url).netloc.rpartition("@")[2]
        if not patient and host not in self._answered and self._silences[host] >= _GIVE_UP_AFTER:
            raise Unreachable(f"{host} has answered no call in this run", fix="Check its address.")
        # One at a time. Calls that set out together advance in step, so none would leave until all were ready,
        # and each one's latency would count our work on the others.
        async with self._departures:
            await asyncio.sleep(0)
        try:
            response = await self.retries.run(request, partial(self._transfer.make, client, request))
        except (Unreachable, BadResponse) as error:
            self._silences[host] += not isinstance(error, Unusable)
            raise
        self._answered.add(host)
        return response
