"""Runs a Python program of ours under Python's own tracer, and prints what it held at each step of the search.

It knows nothing of the marks in the program's file. A step ends when `safe` returns, when a line has changed the
list `queens`, or, if that has filled the board, when the solution is printed. Each is printed as a line of JSON.
"""

import json
import sys

path = sys.argv[1]
with open(path) as file:
    source = file.read()
lines = [""] + [line.strip() for line in source.splitlines()]
variables = {"print": lambda *_: report(sys._getframe(1), [sys._getframe(1).f_lineno])}
last_line = None
length = 0


def report(frame, lit, has_stopped=False):
    calls = []
    waiting = set()
    while frame.f_code.co_name != "<module>":
        names = frame.f_code.co_varnames
        # Once its loop has run out, `safe` is at no queen.
        if frame.f_code.co_name == "safe" and not has_stopped:
            names = names[: frame.f_code.co_argcount]
        values = [f"{name}={frame.f_locals[name]}" for name in names if name in frame.f_locals]
        if calls:
            waiting.add(frame.f_lineno)
        calls.insert(0, " ".join([frame.f_code.co_name, *values]))
        frame = frame.f_back
    step = {
        "lit": [lines[number] for number in lit],
        "waiting": [lines[number] for number in sorted(waiting)],
        "queens": [f"queens[{index}]={number}" for index, number in enumerate(variables["queens"])],
        "calls": calls,
    }
    print(json.dumps(step))


def trace(frame, event, result):
    global last_line, length
    if frame.f_code.co_filename != path:
        return None
    if len(variables.get("queens", [])) != length:
        length = len(variables["queens"])
        if length < variables["N"]:
            report(frame, [last_line])
    if event == "return" and frame.f_code.co_name == "safe":
        if result:
            report(frame, [frame.f_lineno])
        else:
            report(frame, [frame.f_lineno - 1, frame.f_lineno], has_stopped=True)
    last_line = frame.f_lineno
    return trace


sys.settrace(trace)
exec(compile(source, path, "exec"), variables)
