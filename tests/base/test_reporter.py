import threading
import time

from explorer import Reporter


def test_a_paused_job_waits_and_its_clock_stands_still():
    reporter, answers = Reporter(), []
    reporter.pause()
    before = reporter.clock()
    job = threading.Thread(target=lambda: answers.append(reporter.should_stop()))
    job.start()
    time.sleep(0.05)
    assert (answers, reporter.clock()) == ([], before)
    reporter.stop()
    job.join()
    assert answers == [True]
