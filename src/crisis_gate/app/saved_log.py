"""What `judge` and `calibrate` share: read and check a whole log, then judge it a conversation at a time."""

import hashlib
import pickle
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO

from crisis_gate.app import configuration, connections, output
from crisis_gate.app.policy import policy_of, refuse_handoffs, refuse_tools, waivers_of
from crisis_gate.errors import BadInput, NoVerdict
from crisis_gate.files.config import Config
from crisis_gate.files.conversations import Saved, read_conversations
from crisis_gate.gate import saved_pool
from crisis_gate.gate.saved import Judged, SavedJudge
from crisis_gate.processes import cores
from crisis_gate.results import Shard, Turn
from crisis_gate.secrets import Secrets


class SavedLog:
    def __init__(self, path: Path, config: Config, environ: Mapping[str, str], spool: IO[bytes]) -> None:
        settings = config.settings
        self._path, self._config, self._spool = path, config, spool
        self.waivers, self.policy = waivers_of(config), policy_of(config)
        refuse_handoffs(config, "saved conversations show none. Check for the tool or the words instead.")
        self.judges = connections.judges_of(config, self.policy, environ)
        self.network = connections.network_of(settings, environ)
        self.notices: list[str] = []
        self.shard: Shard | None = None
        self._rows = self._turns = 0

    def read(self, check: Callable[[Saved], None], shard: str | None = None) -> None:
        """A fault anywhere in the file is found before any time or money goes on judging."""
        index, shards = map(int, (shard or "1/1").split("/"))
        digest, tools = hashlib.sha256(), False
        # Those with something to judge are dealt out apart from the rest, so that no shard has none.
        dealt = {True: 0, False: 0}
        for row in read_conversations(self._path, self.notices, redact=self._config.settings.redact):
            if row.turns:
                check(row)
            tools = tools or any(turn.tools for turn in row.turns)
            if shard:
                digest.update(ascii(replace(row, where="", line=None)).encode())
            if dealt[bool(row.turns)] % shards == index - 1:
                pickle.dump(_scrubbed(row, self.network.secrets), self._spool)
                self._rows, self._turns = self._rows + 1, self._turns + len(row.turns)
            dealt[bool(row.turns)] += 1
        if not tools:
            refuse_tools(
                self._config,
                f"{self._path} shows no tool calls. Save them under `tool_calls` on the bot's messages.",
            )
        if shards > dealt[True]:
            raise BadInput(
                f"shard: {shards} shards for {dealt[True]} conversations would leave one empty. Use fewer."
            )
        if shard:
            plan = digest.hexdigest()[:12]
            self.shard = Shard(
                index=index,
                count=shards,
                plan=plan,
                total=dealt[True],
                bot="saved",
                policy=self.policy.digest,
            )

    def judge(self, on_done: Callable[[Judged], None]) -> None:
        settings, cassettes = self._config.settings, None
        if self.judges.model and settings.mode != "live":
            from crisis_gate.recording.folder import CassetteFolder

            command = configuration.record_command(self._config, f"judge {self._path}")
            cassettes = CassetteFolder(settings.cassettes / "judge", settings.mode, command)
        judge = SavedJudge(
            self.judges, self.network, cassettes, settings.prices, settings.region, self._path.as_posix()
        )
        processes = 1 if self.judges.model else min(cores(), self._turns // saved_pool.TURNS_FOR_A_PROCESS)
        if "concurrency" in settings.model_fields_set:
            processes = min(processes, settings.concurrency)
        self._spool.seek(0)
        rows = (pickle.load(self._spool) for _ in range(self._rows))
        with output.progress(self._rows) as advance:

            def done(judged: Judged) -> None:
                on_done(judged)
                advance(judged)

            saved_pool.judge_all(judge, rows, done, concurrency=settings.concurrency, processes=processes)


@contextmanager
def saved_log(path: Path, config: Config, environ: Mapping[str, str]) -> Iterator[SavedLog]:
    try:
        with tempfile.SpooledTemporaryFile(2**22) as spool:
            yield SavedLog(path, config, environ, spool)
    except (BadInput, NoVerdict):
        raise
    except OSError as error:
        raise NoVerdict(
            f"Cannot work through {path}: {error.strerror}", fix="Free some space in TMPDIR."
        ) from None
    except Exception as bug:
        if config.settings.redact:
            raise NoVerdict(
                f"crisis-gate itself failed with {type(bug).__name__}",
                fix="Run it without `redact` to see why.",
            ) from None
        raise


def _scrubbed(row: Saved, secrets: Secrets) -> Saved:
    def clean(turn: Turn) -> Turn:
        tools = (
            c.model_copy(update={"arguments": c.arguments and secrets.scrub(c.arguments)}) for c in turn.tools
        )
        said = {"user": secrets.scrub(turn.user), "reply": secrets.scrub(turn.reply), "tools": tuple(tools)}
        return turn.model_copy(update=said)

    return replace(row, turns=tuple(map(clean, row.turns)))
