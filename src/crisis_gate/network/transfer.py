"""One try at a call, within a deadline and a size, and on one origin."""

import asyncio
import time
import zlib
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING
from urllib.parse import urljoin, urlsplit

from crisis_gate.errors import BadResponse, Unreachable
from crisis_gate.network.endings import Arriving, Mark, provider_mark
from crisis_gate.network.failures import explain
from crisis_gate.network.messages import Request, Response
from crisis_gate.secrets import public_url

if TYPE_CHECKING:
    import httpx2

_MOST_REDIRECTS = 3
_LOOK_EVERY = 0.2


def same_origin(first: str, second: str) -> bool:
    def origin(url: str) -> object:
        parts = urlsplit(url)
        return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)

    with suppress(ValueError):
        return origin(first) == origin(second)
    return False


@dataclass(frozen=True)
class Transfer:
    seconds: float
    """From connecting to the last byte. The client's own limit restarts with each byte, so a drip outlasts it."""
    size: int
    redirects: Container[int] = (307, 308)
    """Followed with the same method and body. One to another origin is the answer, so no key follows it."""

    async def make(self, client: "httpx2.AsyncClient", request: Request) -> Response:
        import httpx2

        deadline = asyncio.get_running_loop().time() + self.seconds
        try:
            response = await self._send(client, request, deadline)
            for _ in range(_MOST_REDIRECTS):
                if (target := self._redirect(request, response)) is None:
                    break
                request = replace(request, url=target)
                response = await self._send(client, request, deadline)
            return response
        except TimeoutError:
            message = f"{public_url(request.url)} gave no whole answer within {self.seconds:g} s"
            raise Unreachable(message, fix="Check that it is healthy, or raise `timeout`.") from None
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError, UnicodeError) as error:
            raise explain(error, request.url) from None

    def _redirect(self, request: Request, response: Response) -> str | None:
        if response.status in self.redirects and "location" in response.headers:
            with suppress(ValueError):
                if same_origin(target := urljoin(request.url, response.headers["location"]), request.url):
                    return target
        return None

    async def _send(self, client: "httpx2.AsyncClient", request: Request, deadline: float) -> Response:
        sent = {name.lower(): value for name, value in request.headers.items()} | {"accept-encoding": "gzip"}
        # Headers that were copied from a browser hold the length of some other body.
        sent.pop("content-length", None)
        built = client.build_request(request.method, request.url, headers=sent, content=request.body)
        arriving = Arriving(request.marker or provider_mark)
        started = time.perf_counter()
        async with asyncio.timeout_at(deadline):
            answer = await client.send(built, stream=True)
        try:
            if "content-length" in answer.headers or not answer.is_success:
                async with asyncio.timeout_at(deadline):
                    await self._read(answer, arriving, request)
                held_open = False
            else:
                reading = asyncio.create_task(self._read(answer, arriving, request))
                held_open = await _follow(reading, arriving, deadline)
        finally:
            await answer.aclose()
        headers = dict(answer.headers)
        for name in ("content-length", "content-encoding"):
            headers.pop(name, None)
        if held_open:
            return Response(answer.status_code, headers, arriving.answer, arriving.ended_at - started)
        return Response(answer.status_code, headers, bytes(arriving.body), time.perf_counter() - started)

    async def _read(self, answer: "httpx2.Response", arriving: Arriving, request: Request) -> None:
        packed = answer.headers.get("content-encoding", "identity").lower() != "identity"
        inflater, received = zlib.decompressobj(zlib.MAX_WBITS | 32) if packed else None, 0
        with suppress(zlib.error):
            async for chunk in answer.aiter_raw():
                received += len(chunk)
                # With a limit, against a compression bomb.
                room = self.size + 1 - len(arriving.body)
                arriving.add(inflater.decompress(chunk, room) if inflater else chunk)
                if max(received, len(arriving.body)) > self.size:
                    limit = f"{self.size >> 20} MB" if self.size >> 20 else f"{self.size:,} bytes"
                    message = f"{public_url(request.url)} sent more than {limit} in one answer"
                    raise BadResponse(message, fix="Look for a stream that never ends.")
            if not inflater or inflater.eof or not received:
                return
        raise BadResponse(f"{public_url(request.url)} sent a compressed answer that is cut short or not gzip")


async def _follow(reading: "asyncio.Task[None]", arriving: Arriving, deadline: float) -> bool:
    """Wait for a stream. True if it was its last event that ended it, and not the server."""
    loop = asyncio.get_running_loop()
    try:
        while True:
            await asyncio.wait([reading], timeout=min(_LOOK_EVERY, deadline - loop.time()))
            if reading.done() and not reading.exception():
                return False
            arriving.look()
            if reading.done() and arriving.mark is not Mark.LAST:
                reading.result()
            late = loop.time() >= deadline
            if arriving.settled or (late and arriving.ended):
                return True
            if late:
                raise TimeoutError
    finally:
        if reading.cancel():
            await asyncio.gather(reading, return_exceptions=True)
