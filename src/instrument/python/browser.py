"""Runs a Python program again and again in Pyodide. `web/src/workers/python.ts` calls this."""

from __future__ import annotations

import json
import os
import shutil
import sys
import threading
import traceback
from types import CodeType

FOLDER = "/scratch/run"
INPUT = "/scratch/input"
TRACED = "/scratch/traced.py"
MOST_FILE_BYTES = 16 << 20

os.mkdir(FOLDER)
os.chdir(FOLDER)
real_open = open
outputs = {number: os.dup(number) for number in (1, 2)}
host, tracer = __import__("rotagrid_host"), __import__("rotagrid_tracer")
State = __import__("rotagrid_state").State
__import__("sitecustomize")


def run_in_line(thread: threading.Thread) -> None:
    """A browser has no threads. A solution starts one only to get a larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException:  # noqa: BLE001
        print(
            f"Exception in thread {thread.name}:", traceback.format_exc(), sep="\n", file=sys.stderr
        )


def exit_at_once(status: int) -> None:
    """The real `os._exit` would end Python too. As there, what is not flushed yet is lost."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for number in outputs:
        os.dup2(nowhere, number)
    os.close(nowhere)
    sys.exit(status)


def ignore(*_arguments: object, **_options: object) -> None:
    pass


for method, stand_in in {"start": run_in_line, "join": ignore}.items():
    setattr(threading.Thread, method, stand_in)
vars(threading).update(stack_size=ignore)
vars(os).update(_exit=exit_at_once)
sys.modules["resource"] = __import__("sitecustomize").stand_in_for_resource()


class MissingModules:
    """The last finder. A module of the standard library that gets this far is the browser's gap."""

    @staticmethod
    def find_spec(name: str, *_arguments: object) -> None:
        if name in vars(sys)["stdlib_module_names"]:
            raise ModuleNotFoundError(f"No module named {name!r} in this browser", name=name)


vars(sys)["meta_path"].append(MissingModules)


class Program:
    def __init__(self, path: str) -> None:
        """Raises what `compile` raises."""
        with real_open(path, "rb") as source:
            self.text = source.read()
        self.code: CodeType = compile(self.text, path, "exec", dont_inherit=True)
        for module in host.PRELOADED.intersection(self.code.co_names):
            __import__(module)
        sys.argv = [path]
        self.state = State()

    def run(self, request: str) -> str:
        """Returns the exit code, the files, and whether this Python is fit for another run."""
        order = json.loads(request)
        prepare(order["input"], order["supplied"])
        is_traced = order["is_traced"]
        status = tracer.run(TRACED) if is_traced else host.execute(self.code, self.text)
        is_fit = self.state.restore()
        return json.dumps([status & 0xFF, take_files(), is_fit])


def load(path: str) -> Program | str:
    """The program, or its syntax error."""
    try:
        return Program(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error)).replace(path, os.path.basename(path))


def prepare(text: str, supplied: dict[str, str]) -> None:
    # The last run may have closed any of the three streams.
    for number, copy in outputs.items():
        os.dup2(copy, number)
    for name, contents in {INPUT: text, **supplied}.items():
        with real_open(name, "w") as file:
            file.write(contents)
    if (opened := os.open(INPUT, os.O_RDONLY)) != 0:
        os.dup2(opened, 0)
        os.close(opened)


def take_files() -> dict[str, str]:
    files = {}
    for name in os.listdir():
        if os.path.isdir(name):
            shutil.rmtree(name)
            continue
        with real_open(name, errors="replace") as file:
            files[name] = file.read(MOST_FILE_BYTES)
        os.remove(name)
    return files
