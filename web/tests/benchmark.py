"""Times a long search in the page's worker and in the desktop program, whose path is the argument."""

import shutil
import subprocess
import sys
import time

from conftest import DESKTOP, FLAGS
from playwright.sync_api import sync_playwright
from tab import Tab, fragment

RUNS = 2
DEADLINE_MILLISECONDS = 600_000
# The page runs shorter jobs beside the search.
SHORTEST_SEARCH_MILLISECONDS = 1000
START = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3"
GOAL = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"
HEURISTICS = ["linear_conflict", "manhattan"]
# So that a software renderer leaves the worker its core.
SMALL_SCREEN = {"viewport": {"width": 320, "height": 240}}
# A job has ended when its worker reports its memory.
TIME_JOBS = """() => {
    window.longestJob = 0;
    const began = new Map();
    const start = host.start_job;
    host.start_job = (work) => {
        const number = start(work);
        began.set(jobs.get(number), performance.now());
        return number;
    };
    const hear = Job.prototype.hear;
    Job.prototype.hear = function (data) {
        if ("memoryBytes" in data && began.has(this)) {
            longestJob = Math.max(longestJob, performance.now() - began.get(this));
        }
        hear.call(this, data);
    };
}"""


def seconds_on_the_desktop(program, heuristic):
    options = ["--goal", GOAL, "--algorithm", "idastar", "--heuristic", heuristic]
    began = time.perf_counter()
    subprocess.run([program, "puzzle", START, *options], check=True, capture_output=True)
    return time.perf_counter() - began


def seconds_in_the_page(chromium, heuristic):
    puzzle = f'[puzzle]\nstart = "{START}"\ngoal = "{GOAL}"'
    search = f'[search]\nalgorithm = "idastar"\nheuristic = "{heuristic}"'
    with chromium.new_context(**(DESKTOP | SMALL_SCREEN)) as context:
        tab = Tab(context.new_page()).open()
        tab.says("goes into OPEN")
        tab.page.evaluate(TIME_JOBS)
        tab.follow(fragment(f"format = 1\n{puzzle}\n{search}\n"))
        has_ended = f"longestJob > {SHORTEST_SEARCH_MILLISECONDS}"
        tab.page.wait_for_function(has_ended, polling=500, timeout=DEADLINE_MILLISECONDS)
        return tab.page.evaluate("longestJob") / 1000


def main():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for heuristic in HEURISTICS:
            desktop = min(seconds_on_the_desktop(sys.argv[1], heuristic) for _ in range(RUNS))
            page = min(seconds_in_the_page(chromium, heuristic) for _ in range(RUNS))
            print(f"IDA* with {heuristic}: page {page:.2f} s, desktop {desktop:.2f} s, {page / desktop:.2f}×")


main()
