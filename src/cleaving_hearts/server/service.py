"""A running server: its data folder, its port and uvicorn."""

import errno
import socket
import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import filelock
import uvicorn

from cleaving_hearts.server.addresses import Addresses, public_origin
from cleaving_hearts.server.app import make_app
from cleaving_hearts.server.config import Config
from cleaving_hearts.server.database import Database
from cleaving_hearts.server.errors import CannotStart
from cleaving_hearts.server.protocol import capped_http
from cleaving_hearts.server.study.desk import Desk
from cleaving_hearts.server.tables.hall import Hall


def _own_folder(folder: Path, held: ExitStack) -> Database:
    """Lock the data folder and open its database. The lock dies with the process."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        held.enter_context(filelock.FileLock(folder / "lock", timeout=0, thread_local=False))
        return held.enter_context(closing(Database(folder)))
    except filelock.Timeout:
        advice = "use that one, or choose another folder with --data"
        raise CannotStart(f"Another Cleaving Hearts server is using {folder}: {advice}") from None
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        advice = "choose another folder with --data"
        raise CannotStart(f"Cannot keep games in {folder} ({reason}): {advice}") from None


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is in use: choose another with --port") from None
        reason = (error.strerror or "").split(" (while")[0]
        raise CannotStart(f"Cannot listen on {host}, port {port}: {reason}") from None


def allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and the usual allowance is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


class Service:
    """Once made, it owns its folder and is listening; or it has raised `CannotStart`."""

    def __init__(self, config: Config) -> None:
        public = public_origin(config.public_url) if config.public_url else None
        with ExitStack() as held:
            database = _own_folder(config.data, held)
            self._socket = held.enter_context(_listen(config.host, config.port))
            self._held = held.pop_all()
        allow_open_files(config.limits.connections + 2 * config.limits.http_connections)
        ip, port = self._socket.getsockname()[:2]
        self.hall = Hall(config, database, Addresses(config.host, ip, port, public))
        app = make_app(self.hall)
        self.desk: Desk = app.state.desk
        self.server = uvicorn.Server(
            uvicorn.Config(
                app,
                http=capped_http(config.limits.http_connections),
                ws="websockets-sansio",
                ws_max_size=config.limits.message_bytes,
                ws_per_message_deflate=False,  # it costs more time and memory than it saves
                ws_ping_interval=15,
                ws_ping_timeout=15,
                timeout_graceful_shutdown=3,
                log_config=None,
                log_level="warning",
                access_log=False,
                server_header=False,
            )
        )

    def run(self) -> None:
        """Serve until `stop`, Ctrl-C or SIGTERM; then give up the folder and the port."""
        with self._held:
            self.server.run([self._socket])

    def stop(self) -> None:
        """Ask `run` to return. Any thread may call this."""
        self.server.should_exit = True
