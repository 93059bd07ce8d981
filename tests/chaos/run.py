"""`make chaos`: run a mesh under load and faults, and fail if anything was lost, doubled or stuck."""

import argparse
import logging
import shutil
import sys
import tempfile
from pathlib import Path

import uvloop

sys.path.insert(0, str(Path(__file__).parents[1]))

from chaos import trial
from chaos.faults import FAULTS
from chaos.report import report


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tasks", type=int, default=10_000, help="the least number of keyed requests")
    parser.add_argument("--fault", action="append", choices=FAULTS, help="only these, in the order given")
    options = parser.parse_args()
    if options.tasks < 1:
        parser.error("--tasks must be 1 or more.")
    if not shutil.which("nats-server"):
        sys.exit("This needs nats-server on the PATH. On Debian: apt-get install nats-server")
    logging.getLogger("waypost.connection").setLevel(logging.ERROR)
    home = Path(tempfile.mkdtemp(prefix="waypost-chaos-"))
    print(f"Seed {options.seed}. Logs and data are in {home}, and are kept if the run fails.", flush=True)
    done = uvloop.run(trial.run(home, options.seed, options.tasks, plan=options.fault))
    print(f"\n{report(done)}")
    if any(done.findings.values()):
        sys.exit(1)
    shutil.rmtree(home)


if __name__ == "__main__":
    main()
