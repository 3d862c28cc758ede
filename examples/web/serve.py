"""Serves a folder to this machine alone, and prints the address."""

import argparse
import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# Browsers keep storage for each port apart, so saved games need the same one each time.
USUAL_PORTS = range(8377, 8387)


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # After a rebuild, the browser must not mix old modules with new ones.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    # A page asks for all its modules at once.
    request_queue_size = 64


def listen(folder: str, ports: list[int]) -> Server:
    for port in ports:
        try:
            return Server(("127.0.0.1", port), functools.partial(Handler, directory=folder))
        except (OSError, OverflowError) as error:
            print(f"Cannot use port {port}: {error}", file=sys.stderr)
    sys.exit(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("port", nargs="?", type=int, help="0 picks any free port")
    arguments = parser.parse_args()
    ports = list(USUAL_PORTS) if arguments.port is None else [arguments.port]
    with listen(arguments.folder, ports) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
