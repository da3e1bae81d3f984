"""Traces the network system calls of a process tree, including those of native code."""

import os
import re

from tests.support.requirements import require_program

SOCKET_ADDRESS_PATTERN = re.compile(r'sin6?_port=htons\((\d+)\).*?"([0-9a-f.:]+)"')


def build_strace_prefix(trace_path, home_directory):
    """Return a command prefix that writes the command's network system calls to `trace_path`.

    The environment is cleared, because libraries disable their telemetry under CI or after an opt-
    out. `PYTHONPATH` is kept, as the federation tests find Flower through it.
    """
    syscall_filter = "trace=connect,sendto,sendmsg,sendmmsg"
    strace = [
        require_program("strace"),
        "-D",
        "-f",
        "--seccomp-bpf",
        "-qq",
        "-s0",
        "-e",
        syscall_filter,
        "-o",
        trace_path,
    ]
    python_path = f"PYTHONPATH={os.environ.get('PYTHONPATH', '')}"
    return [*strace, "env", "-i", f"HOME={home_directory}", "PATH=/usr/bin:/bin", python_path]


def parse_traced_addresses(trace_path):
    """Return the set of `(host, port)` addresses in a trace.

    Port 0 is omitted: the C library connects to it to sort addresses, and sends nothing.
    """
    return {
        (host, int(port))
        for port, host in SOCKET_ADDRESS_PATTERN.findall(trace_path.read_text())
        if int(port)
    }
