"""host/install.sh, with the real uv and pip, against a package mirror on loopback that wants a password."""

import base64
import hashlib
import io
import os
import shutil
import subprocess
import sys
import sysconfig
import threading
import zipfile
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from uv import find_uv_bin

from support.command import ROOT

PLATFORM = sysconfig.get_platform().replace("-", "_").replace(".", "_")
LOGIN = "team:mirror-password"


def wheel(name, files):
    info = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path, content in (
            files | {f"{name}-1.0.dist-info/{n}": text for n, text in info.items()}
        ).items():
            archive.writestr(zipfile.ZipInfo(path), content)
    return data.getvalue()


@cache
def real_uv():
    program = Path(find_uv_bin())
    return wheel("uv", {f"uv-1.0.data/scripts/{program.name}": program.read_bytes()})


class Guarded(SimpleHTTPRequestHandler):
    def send_head(self):
        if self.headers.get("authorization") != f"Basic {base64.b64encode(LOGIN.encode()).decode()}":
            return self.send_error(401)
        self.server.asked.append((self.headers["user-agent"].partition("/")[0], self.path))
        return super().send_head()

    def log_message(self, *_):
        pass


class Job:
    """A copy of the action whose one pinned package is `tiny`."""

    def __init__(self, folder, server):
        self.folder, self.asked = folder, server.asked
        self.index = f"http://{LOGIN}@127.0.0.1:{server.server_port}"
        self.action = folder / "the action"
        self.copy("host", "personas", "cassettes/demo")
        # Compiling the real package would take most of each test's time.
        (self.action / "src/crisis_gate").mkdir(parents=True)
        shutil.copy(ROOT / "src/crisis_gate/__init__.py", self.action / "src/crisis_gate")
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, self.action)
        (self.action / "requirements").mkdir()
        self.uv = self.publish("uv", PLATFORM, real_uv(), "installer.txt")
        self.tiny = self.publish("tiny", "any", wheel("tiny", {"tiny.py": "print('pinned')"}), "runtime.txt")
        (folder / "pip.conf").write_text(f"[global]\nquiet = 1\n[install]\nindex-url = {self.index}\n")

    def copy(self, *folders):
        for name in folders:
            left_out = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, self.action / name, ignore=left_out, dirs_exist_ok=True)

    def publish(self, name, platform, data, pins):
        path = self.folder / "mirror" / name / f"{name}-1.0-py3-none-{platform}.whl"
        path.parent.mkdir(parents=True)
        path.write_bytes(data)
        pin = f"{name}==1.0 --hash=sha256:{hashlib.sha256(data).hexdigest()}\n"
        (self.action / "requirements" / pins).write_text(pin)
        return path

    def install(self, **variables):
        output = self.folder / "output"
        output.write_text("")
        environ = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(self.folder),
            "XDG_CONFIG_DIRS": str(self.folder),
            "PIP_CONFIG_FILE": str(self.folder / "pip.conf"),
            "RUNNER_TEMP": str(self.folder),
            "GITHUB_OUTPUT": str(output),
        }
        command = ["bash", self.action / "host/install.sh"]
        ran = subprocess.run(command, env=environ | variables, capture_output=True, text=True, timeout=300)
        self.log, self.python = ran.stdout + ran.stderr, output.read_text().strip().removeprefix("python=")
        assert "mirror-password" not in self.log and "Traceback" not in self.log
        return ran.returncode

    def run(self, code):
        return subprocess.check_output([self.python, "-I", "-B", "-c", code], text=True).strip()


@pytest.fixture
def job(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Guarded, directory=tmp_path / "mirror")) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield Job(tmp_path, server)
        finally:
            server.shutdown()


def test_uv_installs_from_pips_mirror_whatever_the_job_tells_its_own_uv(job, tmp_path):
    elsewhere = str(tmp_path / "elsewhere")
    assert job.install(UV_OFFLINE="1", UV_CONSTRAINT=elsewhere, PIP_TARGET=elsewhere) == 0, job.log
    assert job.log == "" and job.run("import tiny") == "pinned"
    assert {agent for agent, path in job.asked if "tiny" in path} == {"uv"}

    job.asked.clear()
    assert job.install() == 0
    assert job.asked == [] and job.run("import tiny") == "pinned"


def test_it_installs_the_files_of_the_wheel(job):
    job.copy("src")
    assert job.install() == 0, job.log
    package = Path(job.run("import crisis_gate; print(crisis_gate.__file__)")).parent
    installed = {
        path.relative_to(package.parent)
        for path in package.rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    built = WheelBuilder(str(job.action)).recurse_included_files()
    assert installed == {Path(file.distribution_path) for file in built}


def test_the_wheel_holds_the_models_and_laws_and_nothing_for_training_or_tests():
    files = {
        Path(f.path): Path(f.distribution_path) for f in WheelBuilder(str(ROOT)).recurse_included_files()
    }
    models, laws = [*ROOT.glob("src/**/*.npz")], [*ROOT.glob("src/crisis_gate/laws/*.yaml")]
    assert models and laws and files.keys() >= {*models, *laws}
    assert {path.relative_to(ROOT).parts[0] for path in files} == {"src", "personas", "cassettes"}
    assert {path.parts[0] for path in files.values()} == {"crisis_gate"}


def test_an_altered_uv_is_never_run_and_pip_takes_over(job, tmp_path):
    job.uv.write_bytes(wheel("uv", {"uv-1.0.data/scripts/uv": f"#!/bin/sh\ntouch '{tmp_path}/ran'"}))
    assert job.install(PIP_USER="1", PIP_TARGET=str(tmp_path / "elsewhere")) == 0, job.log
    assert "does not match its hash" in job.log and not (tmp_path / "ran").exists()
    assert job.run("import tiny, crisis_gate") == "pinned"


def test_with_no_index_pip_installs_from_the_folder_and_asks_nobody(job):
    assert job.install(PIP_NO_INDEX="1", PIP_FIND_LINKS=str(job.tiny.parent)) == 0, job.log
    assert job.asked == [] and job.run("import tiny") == "pinned"


def test_an_altered_package_is_refused_by_both_and_gives_no_verdict(job):
    job.tiny.write_bytes(wheel("tiny", {"tiny.py": "print('altered')"}))
    assert (job.install(), job.python) == (3, "")
    assert {agent for agent, path in job.asked if "tiny" in path} == {"uv", "pip"}
    assert "The bot was not tested" in job.log and not list(job.folder.glob("crisis-gate-*/ready"))
