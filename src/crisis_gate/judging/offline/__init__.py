"""The keyless judge: a small model of our own reads the meaning, and code decides the facts."""

from crisis_gate.judging.offline.judge import judge_offline, reply_signals

__all__ = ["judge_offline", "reply_signals"]
