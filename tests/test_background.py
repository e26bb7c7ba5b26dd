from threading import Event, Semaphore
from types import SimpleNamespace

import psutil
import pytest

from thousand import background
from thousand.background import BackgroundJob, IdleTimeRunner, JobFailed
from thousand.text import words


@pytest.fixture
def runner():
    usual, idle = background.runner(), IdleTimeRunner()
    background.use_runner(idle)
    yield idle
    background.use_runner(usual)


def test_with_no_threads_urgent_jobs_come_first_and_dropped_ones_never_run(runner):
    done = []
    BackgroundJob(lambda: done.append("later"), urgent=False)
    BackgroundJob(lambda: done.append("dropped")).drop()
    job = BackgroundJob(lambda: done.append("urgent") or 7)
    assert job.result() is None
    runner.use_idle_time()
    assert (done, job.result()) == (["urgent"], 7)
    runner.use_idle_time()
    assert done == ["urgent", "later"]


def test_a_failure_is_raised_once_and_the_job_is_then_tried_again(runner):
    divisors = [1, 0]
    job = BackgroundJob(lambda: 6 // divisors.pop())
    runner.use_idle_time()
    with pytest.raises(JobFailed):
        job.result()
    assert job.result() is None
    runner.use_idle_time()
    assert job.result() == 6


def test_a_job_runs_in_the_language_that_it_was_asked_in(runner):
    with words.using_language("pl"):
        job = BackgroundJob(words.language)
    runner.use_idle_time()
    assert job.result() == "pl"


@pytest.fixture
def load(monkeypatch):
    """The machine's load in per cent, which a test can change, and a signal at each look at it."""
    state = SimpleNamespace(percent=100.0, looked=Semaphore(0))
    monkeypatch.setattr(psutil, "cpu_percent", lambda: state.looked.release() or state.percent)
    monkeypatch.setattr(background, "QUIET_SECONDS", 0.001)
    return state


def held_back(load):
    """A job ahead of need that has found the machine busy a few times, and whether it has run."""
    ran = Event()
    job = BackgroundJob(lambda: ran.set() or 7, ahead=True)
    assert all(load.looked.acquire(timeout=10) for _look in range(4)) and not ran.is_set()
    return job, ran


def test_thinking_ahead_waits_for_a_free_core(load):
    _job, ran = held_back(load)
    load.percent = 0.0
    assert ran.wait(10)


def test_thinking_ahead_stops_waiting_once_it_is_asked_for(load):
    job, ran = held_back(load)
    job.result()
    assert ran.wait(10)


def test_thinking_ahead_that_is_dropped_while_it_waits_never_runs_until_asked_for(load):
    job, ran = held_back(load)
    job.drop()
    assert not ran.wait(0.05)
    job.result()
    assert ran.wait(10)


def test_thinking_ahead_that_waits_holds_up_no_other_work(load):
    waiting = [BackgroundJob(int, ahead=True) for _job in range(10)]
    ran = Event()
    BackgroundJob(ran.set)
    assert ran.wait(10)
    for job in waiting:
        job.drop()
