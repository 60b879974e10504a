"""Python runs this before each helper, and it makes the exit status tell how that one ended.

Left alone, Python gives 1 for a crash and for a failed assert alike, and 0 however a thread ends.
"""

import gc
import io
import os
import sys
import threading

FAILED = 1
CRASHED = 70  # python.rs has the same number.


def flush_files():
    for item in gc.get_objects():
        try:
            if issubclass(type(item), io.IOBase):
                item.flush()
        except Exception:
            pass  # It is closed.


def end(status):
    """Ends the process from any thread, even if no memory is left to flush what it has written."""
    try:
        flush_files()
    finally:
        os._exit(status)


def show(hook, *details):
    sys.stderr = sys.__stderr__
    hook(*details)


def exit_from_thread(code):
    """A plain exit ends only its thread. Any other does what it does on the main one."""
    if isinstance(code, int):
        if code != 0:
            end(code % 256)
    elif code is not None:
        sys.__stderr__.write(str(code) + "\n")
        end(FAILED)


def set_hooks():
    show_for_main = sys.excepthook
    # It came with Python 3.8, so an older one hides how a thread ended.
    show_for_thread = getattr(threading, "excepthook", None)

    def on_main(kind, error, trace):
        try:
            show(show_for_main, kind, error, trace)
        finally:
            if not issubclass(kind, AssertionError):
                end(CRASHED)
            # Python would wait for the other threads, perhaps for ever, before it gave FAILED.
            if threading.active_count() > 1:
                end(FAILED)

    def on_thread(ending):
        if issubclass(ending.exc_type, SystemExit):
            exit_from_thread(ending.exc_value.code)
            return
        try:
            show(show_for_thread, ending)
        finally:
            end(FAILED if issubclass(ending.exc_type, AssertionError) else CRASHED)

    sys.excepthook = on_main
    threading.excepthook = on_thread


def guarded(thread):
    """With no memory left, threading may never reach its hook, and then gives 0 or spins."""
    run = thread.run

    def guarded_run():
        # Left in place, the guard is a cycle, and a file that the thread holds is never flushed.
        vars(thread).pop("run", None)  # A retried start guards twice, so it may be gone.
        try:
            run()
        except MemoryError:
            try:
                sys.excepthook(*sys.exc_info())
            finally:
                os._exit(CRASHED)

    return guarded_run


def guard_threads():
    start = threading.Thread.start

    def guarded_start(thread):
        thread.run = guarded(thread)
        start(thread)

    threading.Thread.start = guarded_start


# This file hides any other of its name, so it steps aside and runs that one first. If there is
# none, Python takes the ImportError as it does without this file: in silence.
this_module = sys.modules.pop(__name__)  # Python 2 would wipe a module that nothing holds.
sys.path.remove(os.path.dirname(__file__))
try:
    import sitecustomize
finally:
    set_hooks()
    guard_threads()
