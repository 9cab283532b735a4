"""Send a provider's requests through its maker's SDK."""

import asyncio
import os
import threading
from abc import abstractmethod
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from crisis_gate.network.messages import Request, Response
from crisis_gate.providers.base import Endpoint, Provider, Tuning

if TYPE_CHECKING:
    from crisis_gate.recording.channel import Channel

# The SDKs share dependencies, and importing those from two threads at once can deadlock.
_LOADING = threading.Lock()
# The SDKs insist on a key. Ours is added later, in the header that the server wants.
_NO_KEY = "crisis-gate-no-key"


class SdkProvider(Provider):
    def __init__(self, model: str, endpoint: Endpoint, tuning: Tuning | None = None) -> None:
        super().__init__(model, endpoint, tuning)
        self._skipped = False
        self._client: Any = None

    @abstractmethod
    def _build_client(self, **options: Any) -> Any: ...

    def skip_sdk(self, *, unless_configured: bool = False) -> None:
        prefix = f"{self.kind.upper()}_"
        names = {name.removeprefix(prefix) for name in os.environ if name.startswith(prefix)}
        self._skipped = not (unless_configured and names - {"API_KEY", "BASE_URL"})

    def warm(self) -> None:
        with _LOADING:
            if self._client is None and not self._skipped:
                from crisis_gate.providers.transport import http_client

                self._client = self._build_client(
                    api_key=_NO_KEY,
                    base_url=self.endpoint.url.partition("?")[0],
                    max_retries=0,
                    http_client=http_client(),
                )

    async def fetch(self, channel: "Channel", request: Request) -> Response:
        if self._skipped:
            return await super().fetch(channel, request)
        if self._client is None:
            # An import of a second or two on the loop would count towards other calls' latency.
            await asyncio.to_thread(self.warm)
        import httpx2

        from crisis_gate.providers.transport import through

        async def send(built: Request) -> Response:
            added = {name: value for name, value in built.headers.items() if _NO_KEY not in value}
            headers = {**self.own_headers(), **added, **self.endpoint.headers}
            return await channel.fetch(replace(built, headers=headers))

        # `post` with ready bytes skips the SDK's request transforms and response models.
        post = partial(self._client.post, request.url, content=request.body, cast_to=httpx2.Response)
        return await through(post, send, channel.scrub)
