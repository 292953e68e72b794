"""Starting the lab, first with an empty cache and then with the cache that that start left."""

import json
import os
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Browser, expect, sync_playwright

from scripts.benchmark.tools import Figure, noisy_board, post, wait_until_idle
from scripts.browser import launch
from scripts.server import Server, running_server

NETWORK = json.dumps({"tokens": noisy_board(20).tolist(), "rule": "network"}).encode()
# Seconds to the page, to the first Learn, and of the first network run.
AIMS = {"an empty cache": (2, 4, 6), "a full cache": (2, 2, 0.5)}


def page_seconds(server: Server) -> float:
    began = time.perf_counter()
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", "/")
        connection.getresponse().read()
    return time.perf_counter() - began


def one_start(browser: Browser, data: Path, cache: str) -> Iterator[Figure]:
    """Each click follows the last at once, which is sooner than any user's."""
    page, began = browser.new_page(), time.perf_counter()
    with running_server(data) as server, ThreadPoolExecutor(1) as pool:
        page.goto(server.url)
        expect(page.locator("#board")).to_be_visible()
        shown = time.perf_counter()
        for name in ("Add random", "Learn"):
            page.get_by_role("button", name=name, exact=True).click()
        page.get_by_role("slider", name="Iteration").and_(page.locator(":enabled")).wait_for()
        learned = time.perf_counter()
        page.close()

        network, pages = pool.submit(post, server, "train", NETWORK), [page_seconds(server)]
        while not network.done():
            time.sleep(0.02)
            pages.append(page_seconds(server))
        network.result()
        times = shown - began, learned - began, time.perf_counter() - learned
        wait_until_idle(server)
    names = "from the command to the page", "to the first Learn's line", "the first network run"
    for name, seconds, aim in zip(names, times, AIMS[cache], strict=True):
        yield Figure(f"With {cache}: {name}", f"{seconds:.2f} s", f"{aim} s", seconds <= aim)
    slowest = 1000 * max(pages)
    name = f"With {cache}: the slowest page during that run"
    yield Figure(name, f"{slowest:.0f} ms", "250 ms", slowest <= 250)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        browser = launch(playwright)
        with patch.dict(os.environ, NUMBA_CACHE_DIR=str(Path(data, "cache"))):
            for cache in AIMS:
                yield from one_start(browser, Path(data), cache)
