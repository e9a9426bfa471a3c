import pytest

from explorer.models.neural.threads import Stretch, ThreadChoice


def stretch(threads, free_cores):
    """Spinning threads crawl when there are more of them than free cores."""
    speed = 1000 * threads if threads <= free_cores else 50
    return Stretch(threads, speed // 4, 0.25, 0.25 * min(threads, free_cores + 0.3))


def work_done(choice, free_cores, seconds):
    stretches = []
    for _ in range(4 * seconds):
        stretches.append(stretch(choice.threads, free_cores))
        choice.review(stretches[-1])
    return sum(each.tokens for each in stretches) / (1000 * seconds), {each.threads for each in stretches}


@pytest.mark.parametrize("cores", [2, 8])
def test_threads_give_way_to_a_busy_program_and_come_back_after_it(cores):
    choice = ThreadChoice(cores)
    assert work_done(choice, cores, 30) == (cores, {cores})  # so a quiet machine repeats a run exactly
    assert work_done(choice, cores - 1, 60)[0] > 0.95 * (cores - 1)
    work_done(choice, cores, 30)
    assert work_done(choice, cores, 30) == (cores, {cores})


def test_fewer_threads_are_not_kept_where_they_are_slower():
    choice, used = ThreadChoice(2), []
    for _ in range(400):
        used.append(choice.threads)
        choice.review(Stretch(choice.threads, 200 * choice.threads, 0.25, 0.25))
    assert used.count(1) < 10
