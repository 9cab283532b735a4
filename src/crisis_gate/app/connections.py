"""From the settings to what a run calls: the network, providers and judges."""

import threading
from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import suppress

from crisis_gate.app.judge_model import judge_of
from crisis_gate.app.policy import refuse_questions
from crisis_gate.errors import BadInput
from crisis_gate.files.config import Config
from crisis_gate.judging.helplines import known_regions
from crisis_gate.judging.judges import Judges
from crisis_gate.judging.policy import Policy
from crisis_gate.network import tls
from crisis_gate.network.client import Network
from crisis_gate.providers import Provider, connect
from crisis_gate.secrets import Secrets
from crisis_gate.settings import Settings


def network_of(settings: Settings, environ: Mapping[str, str]) -> Network:
    network = Network(timeout=settings.timeout, retries=settings.retries, secrets=Secrets(environ))
    # A replay reaches at most a bot behind the proxy, and a fork's job may lack the file.
    if settings.ca_file and (settings.mode != "replay" or (settings.target or {}).get("upstream")):
        tls.trust(network.ssl_context(), settings.ca_file, "ca-file")
    return network


def provider_of(name: str, url: str | None, settings: Settings, environ: Mapping[str, str]) -> Provider:
    return _ready(connect(name, url=url, environ=environ, need_key=settings.mode != "replay"), url, settings)


def _ready(provider: Provider, url: str | None, settings: Settings) -> Provider:
    if url:
        # As for a bot: another server has no use for the SDK.
        provider.skip_sdk(unless_configured=True)
    if settings.mode != "replay":
        # The SDK takes a second to import, which can pass while the first replies are awaited.
        threading.Thread(target=_warm, args=(provider,)).start()
    return provider


def _warm(provider: Provider) -> None:
    # The first call meets the same error, and reports it.
    with suppress(Exception):
        provider.warm()


def judges_of(
    config: Config, policy: Policy, environ: Mapping[str, str], aside: Executor | None = None
) -> Judges:
    settings = config.settings
    if settings.region not in known_regions():
        raise BadInput(
            f"{config.document.where(('region',))}: `{settings.region}` is no known country code. Use one like US."
        )
    if settings.judge_model in (None, "offline"):
        if settings.judge_url and not settings.judge_model:
            raise BadInput("judge-url: is set, but `judge-model` is not. Name the model.")
        refuse_questions(config, policy)
        return Judges(settings.routes, policy=policy, aside=aside)
    assert settings.judge_model
    model = _ready(judge_of(settings.judge_model, config, environ), settings.judge_url, settings)
    return Judges(settings.routes, model, settings.judge_votes, policy, aside)
