"""Settings for a Python process that serves a whole class from many threads."""

import ctypes
import platform
import sys

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8


def tune_process() -> None:
    # A short request waits this long for its turn, several times over, beside a busy thread.
    sys.setswitchinterval(0.001)
    if platform.libc_ver()[0] == "glibc":
        # Otherwise each thread keeps the memory of the largest request that it has served.
        libc = ctypes.CDLL(None)
        libc.mallopt(M_ARENA_MAX, 1)
        libc.mallopt(M_MMAP_THRESHOLD, 2**20)
