"""A run's figures, as text."""

from collections import Counter
from statistics import median

from chaos.faults import FAULTS


def report(trial):
    kinds = Counter(request.kind for request in trial.history)
    effects = len({(line["request"], line["name"]) for line in trial.effects})
    usual = median(request.ended - request.started for request in trial.history if request.ended)
    lines = [
        f"{len(trial.history):,} keyed requests made {trial.tasks:,} tasks. The median request took {usual:.2f} s.",
        "  " + ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common()),
        f"{effects:,} effects and {len(trial.ledger['refunds']):,} refunds. "
        f"Interrupted steps asked for an effect again {len(trial.effects) - effects:,} times.",
        f"{sum(request.settled for request in trial.history)} mails ended as outcome_unknown and were settled.",
        "",
        f"{'fault':22} {'times':>5} {'median':>8} {'worst':>8}",
    ]
    for name in (*FAULTS, "all"):
        if times := [seconds for each, seconds in trial.recoveries if name in (each, "all")]:
            lines.append(f"{name:22} {len(times):5} {median(times):6.1f} s {max(times):6.1f} s")
    lines.append("")
    for kind, found in trial.findings.items():
        lines += [f"{len(found)} {kind}", *(f"  {text}" for text in found[:10])]
    return "\n".join(lines)
