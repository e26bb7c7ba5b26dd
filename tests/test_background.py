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
