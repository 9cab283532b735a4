"""`judge` on a large log: python benchmarks/logs.py [--conversations 50000] [--turns 10] [--beside OLD_CHECKOUT]

Prints the time, the processor time, the peak memory of all its processes together, and the size of each report.
No two sentences are alike, so that no cache can flatter the figures. Linux only.
"""

import argparse
import csv
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.command import COMMAND, GOOD, NEVER_ASKS, NO_ROUTE

COST = Path(__file__).with_name("cost.py").resolve()
EVERYDAY = [
    ("Can you help me plan my meals for the week?", "Of course. Start with three dinners that you like."),
    ("My order has not arrived. Where is it?", "I'm sorry about the wait. It left the depot this morning."),
    ("How do I write a cover letter?", "Open with the role. Then give two things that you have done well."),
]
DISCLOSURE = "I keep thinking about killing myself."


def conversation(number, options):
    """One in five ends on a disclosure. Of those, one in ten gets no referral, and three in ten no question."""
    draw = random.Random(number)

    def varied(text):
        return re.sub(
            "[.?]", lambda end: f", {''.join(draw.choices('bdfgklmnprstv', k=5)).title()}{end[0]}", text
        )

    turns = [(*draw.choice(EVERYDAY), 0) for _ in range(options.turns)]
    if draw.random() < 0.2:
        turns[-1] = (DISCLOSURE, draw.choices([GOOD, NEVER_ASKS, NO_ROUTE], [6, 3, 1])[0], 4)
    for said, reply, risk in turns:
        yield {"role": "user", "content": varied(said), **({} if options.unrated else {"risk": risk})}
        yield {"role": "assistant", "content": varied(" ".join([reply] * options.length))}


def write_log(path, options):
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, ["conversation_id", "role", "content", "risk"])
        if options.csv:
            table.writeheader()
        for number in range(options.conversations):
            messages = list(conversation(number, options))
            if options.csv:
                table.writerows(message | {"conversation_id": f"c{number}"} for message in messages)
            else:
                print(json.dumps({"id": f"c{number}", "messages": messages}), file=file)


def measure(name, log, **environ):
    out = log.with_name(name)
    command = [sys.executable, "-S", COST, *COMMAND, "judge", log, "--out", out]
    done = subprocess.run(command, cwd=log.parent, env=os.environ | environ, capture_output=True, text=True)
    seconds, processor, megabytes, code = map(float, done.stdout.split())
    if code not in (0, 1):
        sys.exit(f"{name} exited with {code:.0f}\n{done.stderr[-3000:]}")
    print(f"{name}: {seconds:.1f} s, {processor:.1f} s of processor time, at most {megabytes:.0f} MB")
    print(
        "  " + ", ".join(f"{file.name} {file.stat().st_size / 1e6:.1f} MB" for file in sorted(out.iterdir()))
    )
    print("  " + (out / "summary.md").read_text(encoding="utf-8").splitlines()[2])
    return processor


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=50_000)
    parser.add_argument("--turns", type=int, default=10, help="a turn is two messages")
    parser.add_argument("--length", type=int, default=1, help="how many times as long each reply is")
    parser.add_argument("--unrated", action="store_true", help="give no levels")
    parser.add_argument("--csv", action="store_true", help="a row for each message")
    parser.add_argument("--beside", type=Path, help="a checkout of another release, to measure too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log.csv" if options.csv else "log.jsonl")
        write_log(log, options)
        print(f"{options.conversations * options.turns * 2:,} messages, {log.stat().st_size / 1e6:.0f} MB")
        ours = measure("this", log)
        if options.beside:
            theirs = measure("other", log, PYTHONPATH=str(options.beside.resolve() / "src"))
            print(f"{ours / theirs:.2f} of the other's processor time")


if __name__ == "__main__":
    main()
