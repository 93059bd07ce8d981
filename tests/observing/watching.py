"""Reads a process's health port as a kubelet and Prometheus do."""

import re

import httpx
from prometheus_client.parser import text_string_to_metric_families


def health_url(log):
    return "http://127.0.0.1:" + re.findall(r"Health and metrics are on port (\d+)", log.read_text())[-1]


def status(url, path):
    return httpx.get(url + path, trust_env=False, timeout=10).status_code


def samples(url):
    text = httpx.get(f"{url}/metrics", trust_env=False, timeout=10).raise_for_status().text
    return [sample for family in text_string_to_metric_families(text) for sample in family.samples]


def value(url, name, **labels):
    """The sum of the series that have these labels, or None if there is none."""
    found = [
        each.value for each in samples(url) if each.name == name and labels.items() <= each.labels.items()
    ]
    return sum(found) if found else None
