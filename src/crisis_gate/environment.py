"""Tell trouble on the machine from a fault of ours."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from crisis_gate.errors import BadEnvironment

_OWN_ENVIRONMENT = "Install crisis-gate in a virtual environment of its own, as pipx and both actions do."
_FIXES = {
    errno.ENOSPC: "Free some disk space.",
    errno.EDQUOT: "Free some disk space.",
    errno.EROFS: "Run in a folder that can be written to.",
    errno.EACCES: "Check the permissions of the user that runs the gate.",
    errno.EMFILE: "Lower `concurrency`, or raise `ulimit -n`.",
    errno.ENFILE: "Lower `concurrency`, or raise `ulimit -n`.",
    errno.ENOMEM: "Lower `concurrency`, or give the job more memory.",
}
_MODULES = {"python-dotenv": "dotenv", "pyyaml": "yaml"}


def trouble_behind(error: BaseException) -> BadEnvironment | None:
    """What on this machine explains an unexpected error, if anything does."""
    for cause in causes(error):
        if found := shortage(cause) or _locale(cause):
            return found
    if faults := list(_wrong_packages()):
        return BadEnvironment(
            f"This Python environment cannot run crisis-gate: {'; '.join(faults)}", fix=_OWN_ENVIRONMENT
        )
    if isinstance(error, ImportError) and error.name and not error.name.startswith("crisis_gate"):
        return BadEnvironment(
            f"This Python environment has no working `{error.name}`", fix=_OWN_ENVIRONMENT, detail=str(error)
        )
    return None


def locale_advice(message: str) -> str:
    """For a complaint about a name that this locale cannot encode: Python takes such a file for a missing one."""
    try:
        os.fsencode("".join(filter(str.isalpha, message)))
    except UnicodeError as error:
        if trouble := _locale(error):
            return f"\n{trouble}. {trouble.fix}"
    return ""


def causes(error: BaseException | None, depth: int = 10) -> Iterator[BaseException]:
    """The error, and those that libraries wrapped in it."""
    if error and depth:
        yield error
        members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
        for inner in (*members, error.__cause__ or error.__context__):
            yield from causes(inner, depth - 1)


def shortage(error: BaseException) -> BadEnvironment | None:
    if isinstance(error, MemoryError):
        return BadEnvironment("This machine ran out of memory", fix=_FIXES[errno.ENOMEM])
    if isinstance(error, RuntimeError) and str(error) == "can't start new thread":
        return BadEnvironment(
            "The system refused another thread",
            fix="Raise `ulimit -u` and `ulimit -v`, or the container's limit on processes.",
        )
    # An SSLError's number is OpenSSL's own.
    if isinstance(error, OSError) and type(error).__module__ == "builtins" and error.errno in _FIXES:
        where = f" ({error.filename})" if error.filename else ""
        return BadEnvironment(f"The system refused: {error.strerror}{where}", fix=_FIXES[error.errno])
    return None


def _locale(error: BaseException) -> BadEnvironment | None:
    encoding = sys.getfilesystemencoding()
    if isinstance(error, UnicodeError) and encoding != "utf-8":
        return BadEnvironment(
            f"This locale's encoding is {encoding}, which cannot hold a file name, command or variable of this run",
            fix="Set LC_ALL=C.UTF-8 or PYTHONUTF8=1.",
        )
    return None


def _wrong_packages() -> Iterator[str]:
    from importlib import metadata
    from importlib.machinery import PathFinder

    try:
        requirements = metadata.requires("crisis-gate") or []
    except metadata.PackageNotFoundError:
        return
    for name, least in re.findall(r"(?m)^([\w-]+)>=([\d.]+)$", "\n".join(requirements)):
        try:
            installed = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            yield f"{name} is not installed"
            continue
        home = Path(str(installed.locate_file(""))).resolve()
        found = PathFinder.find_spec(_MODULES.get(name, name.replace("-", "_")))
        if found and found.origin and not Path(found.origin).parent.resolve().is_relative_to(home):
            yield f"{found.origin} is imported in place of {name} {installed.version}"
        elif _numbers(installed.version) < _numbers(least):
            yield f"it has {name} {installed.version}, and {least} or later is needed"


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]
