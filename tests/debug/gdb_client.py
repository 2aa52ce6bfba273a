"""A bare client of GDB's remote protocol, for the tests and the benchmark of the server."""

import re
import socket
import subprocess

from program import PROGRAM

PC = 15


def frame(data):
    return b"$%s#%02x" % (data, sum(data) % 256)


class Server:
    """ct800-sim with --gdb on a port of its own choice."""

    def __init__(self, *arguments, **options):
        self.process = subprocess.Popen(
            [PROGRAM, *map(str, arguments), "--gdb", "0"], stdout=subprocess.PIPE,
            stderr=subprocess.PIPE, encoding="utf-8", **options)
        for line in self.process.stderr:
            if found := re.fullmatch(r"Waiting for GDB on 127\.0\.0\.1:(\d+)\n", line):
                self.port = int(found[1])
                return
        raise RuntimeError(f"it ended with status {self.process.wait()} and did not listen")

    def finish(self):
        """Waits for the end, and returns the exit status, the output and the errors."""
        output, errors = self.process.communicate(timeout=300)
        return self.process.returncode, output, errors

    def close(self):
        self.process.kill()
        self.process.__exit__(None, None, None)


class Client:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")
        self.console = ""

    def close(self):
        self.stream.close()
        self.socket.close()

    def write(self, raw):
        """Sends bytes as they are, and returns the acknowledgement."""
        self.socket.sendall(raw)
        return self.stream.read(1)

    def send(self, packet):
        assert self.write(frame(packet.encode("latin-1"))) == b"+"

    def interrupt(self):
        self.socket.sendall(b"\x03")

    def receive(self):
        """The next packet that is no text for the console."""
        raw = b""
        while raw[-3:-2] != b"#":
            byte = self.stream.read(1)
            assert byte, "the server has hung up"
            raw += byte
        assert frame(raw[1:-3]) == raw, raw
        packet = raw[1:-3].decode()
        if packet.startswith("O") and packet != "OK":
            self.console += bytes.fromhex(packet[1:]).decode()
            return self.receive()
        return packet

    def ask(self, packet):
        self.send(packet)
        return self.receive()

    def monitor(self, command):
        self.console = ""
        assert self.ask("qRcmd," + command.encode().hex()) == "OK"
        return self.console

    def register(self, number):
        return int.from_bytes(bytes.fromhex(self.ask(f"p{number:x}")), "little")

    def word(self, address):
        return int.from_bytes(bytes.fromhex(self.ask(f"m{address:x},4")), "little")

    def place(self):
        """The count of instructions so far."""
        return int(re.search(r"after (\d+) instructions", self.monitor("lcd"))[1])
