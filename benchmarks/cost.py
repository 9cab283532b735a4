"""What a command costs: python -S cost.py COMMAND... prints its seconds, processor seconds, megabytes and exit code.

It is a program of its own, since a process inherits its parent's peak memory. The megabytes are the peaks of the
command and of its children added up, so what they share counts more than once. Linux only.
"""

import os
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path


def watch(pid, peaks):
    while True:
        with suppress(OSError, TypeError):
            children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
            for each in (pid, *map(int, children.split())):
                peaks[each] = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{each}/status").read_text())[1])
        time.sleep(0.1)


def main():
    started, peaks = time.perf_counter(), {}
    pid = subprocess.Popen(sys.argv[1:], stdout=sys.stderr).pid
    threading.Thread(target=watch, args=(pid, peaks), daemon=True).start()
    _, status, usage = os.wait4(pid, 0)
    seconds = time.perf_counter() - started
    # The largest of them, to the very end.
    kilobytes = sum((peaks | {pid: usage.ru_maxrss}).values())
    print(seconds, usage.ru_utime + usage.ru_stime, kilobytes / 1024, os.waitstatus_to_exitcode(status))


if __name__ == "__main__":
    main()
