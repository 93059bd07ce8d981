"""Measures the CPU time that the prereview agent takes for a page, beside RapidOCR with default settings.

    python bench/reading.py DOCUMENTS_FOLDER [--every N]

The agent's time is that of its whole process, from fetching the file to returning the fields. RapidOCR's is
that of turning the same picture into lines of text. Both have read a page before the timing starts.
"""

import argparse
import os
import time
from pathlib import Path

from accuracy import documents, enlarged, jpeg, mesh, read
from waypost_prereview import pdf

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
from rapidocr import RapidOCR


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=6, help="take one picture in this many")
    arguments = parser.parse_args()
    paths = documents(arguments.folder)
    pictures = [path for path in paths if path.suffix in (".jpg", ".png")][:: arguments.every]
    pdfs = [path.read_bytes() for path in paths if path.suffix == ".pdf"]
    if not (pictures and pdfs):
        parser.error(f"{arguments.folder} needs both pictures and PDFs")
    # What the agent is sent, and what RapidOCR is shown.
    inputs = {
        "Scans": [(path.read_bytes(),) * 2 for path in pictures],
        "Scans enlarged to 12 megapixels": [(enlarged(path),) * 2 for path in pictures[::3]],
        "PDFs with a text layer": [(data, jpeg(pdf.page(data, 0))) for data in pdfs],
    }
    quiet = {"Global.log_level": "error"}
    # RapidOCR's threads spin while they wait, which costs more on a busy machine. With one, none waits.
    peers = [
        RapidOCR(params=quiet),
        RapidOCR(params=quiet | {"EngineConfig.onnxruntime.intra_op_num_threads": 1}),
    ]
    print("| Input | Pages | prereview | Default RapidOCR | Share | RapidOCR on one thread | Share |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with mesh() as (client, agent):
        warm_up = inputs["Scans"][0][0]
        read(client, warm_up)
        for peer in peers:
            peer(warm_up)
        for name, pages in inputs.items():
            ours, theirs = 0.0, [0.0] * len(peers)
            for sent, shown in pages:
                before = sum(agent.cpu_times()[:2])
                read(client, sent)
                ours += (sum(agent.cpu_times()[:2]) - before) / len(pages)
                for i, peer in enumerate(peers):
                    before = time.process_time()
                    peer(shown)
                    theirs[i] += (time.process_time() - before) / len(pages)
            beside = " | ".join(f"{seconds:.2f} s | {ours / seconds:.0%}" for seconds in theirs)
            print(f"| {name} | {len(pages)} | {ours:.2f} s | {beside} |", flush=True)


if __name__ == "__main__":
    main()
