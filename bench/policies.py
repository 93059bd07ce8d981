"""Times `policy.match` over 10,000 policies, drawn at random and loaded from a sheet.

    python bench/policies.py [--policies 10000] [--seed 1] [--mesh]

Each policy has 3 to 8 conditions with thresholds of its own, and each call has another business. The time is
the whole graph's: it gives every policy's status, and the first page with reasons, amounts and near misses.
With --mesh it is also taken at a client, through a registry and PostgreSQL.
"""

import argparse
import asyncio
import csv
import os
import random
import statistics
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from waypost_policy import catalogue
from waypost_policy.facts import FACTS, SIZE_FACTS
from waypost_policy.graph import builder
from waypost_policy.models import Matches, Query
from waypost_policy.profile import PARTS_OF_A_WHOLE

CALLS = 30
PLACES = "北京 上海 广东 深圳 江苏 苏州 成都 武汉 西安 宁波 余杭区 重庆 山东"
HEADER = "编号 政策名称 文号 适用地区 截止日期 条件 否则人工审核 优惠内容 金额 所需材料"
AROUND_WEST_LAKE = ["全国", "浙江", "杭州", "330106"]
AMOUNTS, COUNTS, ANSWERS = (
    [name for name, fact in FACTS.items() if fact.kind == kind and name not in SIZE_FACTS]
    for kind in ("amount", "count", "yes_no")
)
INDUSTRIES = FACTS["industry"].choices


def condition(draw, lenient):
    """Every business of `business` meets a lenient condition, so that none can be skipped."""

    def limit(low, high):
        return draw.randint(high, 9 * high) if lenient else draw.randint(low, 2 * high)

    amount, other = draw.sample(AMOUNTS, 2)
    count, answer = draw.choice(COUNTS), draw.choice(ANSWERS)
    sectors = [f'"{each}"' for each in draw.sample(INDUSTRIES, draw.randint(2, 8))]
    return draw.choice([
        f"{amount} <= {limit(100, 5000)}万",
        f"{count} <= {limit(5, 200)}",
        f"{amount} >= {other} * {draw.randint(1, 19 if lenient else 900) / 10}%",
        f"as_of <= established.plus_months({limit(12, 120)})",
        f"!{answer} || {amount} + {other} < {limit(500, 10001)}万",
        f"industry in [{', '.join(sectors)}] || {count} < {limit(5, 201)}",
        f"{amount} <= (small_or_micro ? {limit(100, 5000)}万 : {limit(100, 5000)}万) && {count} >= 1",
    ])  # fmt: skip


def write(path, number, draw, places, lenient):
    with path.open("w", newline="", encoding="utf-8") as file:
        sheet = csv.writer(file)
        sheet.writerow(HEADER.split())
        for index in range(number):
            about = [f"p{index}", f"示例政策{index}", f"示例〔2026〕{index}号", draw.choice(places)]
            about.append(date(2026, 9, 1) + timedelta(draw.randint(0, 900)))
            amount = f"min({draw.choice(AMOUNTS)} * {draw.randint(1, 30)}%, {draw.randint(1, 500)}万)"
            sheet.writerow([*about, "", "", "按比例补贴", amount, "营业执照；申请书；财务报表"])
            for _ in range(draw.randint(3, 8)):
                review = draw.choice(ANSWERS) if draw.random() < 0.05 else ""
                sheet.writerow([""] * 5 + [condition(draw, lenient), review])


def business(draw, known):
    facts = {name: draw.randint(100, 5000) * 10_000 for name in AMOUNTS}
    facts |= {name: draw.randint(5, 200) for name in COUNTS} | {name: draw.random() < 0.5 for name in ANSWERS}
    for part, whole in PARTS_OF_A_WHOLE:
        facts[part] = min(facts[part], facts[whole])
    facts |= {"industry": draw.choice(INDUSTRIES), "established": f"{draw.randint(2017, 2025)}-03-15"}
    facts = {name: value for name, value in facts.items() if draw.random() < known}
    return facts | {"as_of": "2026-09-01", "address": "浙江省杭州市西湖区示例路1号"}


def loading():
    start = time.process_time()
    catalogue.current()
    return time.process_time() - start


def in_process(profiles):
    graph = builder.compile()
    for profile in profiles:
        start = time.process_time()
        result = Matches.model_validate(graph.invoke(dict(Query(**profile))))
        result.model_dump_json()
        yield time.process_time() - start, result.counts


async def through_a_mesh(folder, path, profiles):
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from harness import Mesh

    timings = []
    with Mesh(Path(tempfile.mkdtemp(dir=folder)), WAYPOST_POLICY_PATH=str(path)) as mesh:
        mesh.start("policy")
        async with mesh.client() as client:
            for profile in profiles:
                start = time.perf_counter()
                result = await client.call("policy.match", profile)
                timings.append((time.perf_counter() - start, result["counts"]))
    return timings


def report(name, timings):
    seconds, counts = zip(*timings, strict=True)
    spread = " / ".join(f"{statistics.mean(each[key] for each in counts):,.0f}" for key in counts[0])
    print(f"| {name} | {spread} | {statistics.median(seconds) * 1000:.0f} | {max(seconds) * 1000:.0f} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--policies", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mesh", action="store_true")
    options = parser.parse_args()
    draw = random.Random(options.seed)
    print("| Case | Eligible / unknown / not | Median, ms | Slowest, ms |\n|---|---|---|---|")
    loads = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "policies.csv"
        os.environ["WAYPOST_POLICY_PATH"] = str(path)
        for name, places, lenient, shares in (
            ("Policies of many places", PLACES.split() + AROUND_WEST_LAKE, False, [1]),
            ("All apply to its place", AROUND_WEST_LAKE, False, [1, 0.5]),
            ("All apply, and all are met", AROUND_WEST_LAKE, True, [1]),
        ):
            write(path, options.policies, draw, places, lenient)
            loads.append(loading())
            for known in shares:
                case = name if known == 1 else f"{name}, half its facts missing"
                profiles = [business(draw, known) for _ in range(CALLS)]
                report(case, in_process(profiles))
                if options.mesh:
                    report(f"{case} (mesh, wall time)", asyncio.run(through_a_mesh(folder, path, profiles)))
        path.write_text(path.read_text("utf-8").replace("示例政策0", "改过的政策"), "utf-8")
        edit = loading()
    print(f"\nLoading the sheet: {statistics.median(loads):.1f} s. After an edit of one policy: {edit:.1f} s")


if __name__ == "__main__":
    main()
