"""Jobs for workers, which have to be able to import them."""

import os
import signal


def process_id(house):
    return os.getpid()


def fail_on(house, word):
    raise ValueError(word)


def freeze(house):
    os.kill(os.getpid(), signal.SIGSTOP)


def crash(house):
    os.kill(os.getpid(), signal.SIGKILL)
