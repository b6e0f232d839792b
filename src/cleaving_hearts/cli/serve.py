"""`hearts serve`."""

import gc
import logging
import os
import signal
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

if TYPE_CHECKING:
    from cleaving_hearts.server.addresses import Addresses

DEFAULT_PORT = 8026


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")
    ] = DEFAULT_PORT,
    data: Annotated[
        Path | None, typer.Option(help="The folder for games. [default: your user data folder]")
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let friends on your local network join.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address of your tunnel or proxy, for remote friends.")
    ] = None,
    grace: Annotated[
        float, typer.Option(min=0, help="Seconds before a computer stands in for an absent friend.")
    ] = 30,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Serve the table, print its address and open it."""
    # A full collection slows the start, and stalls 1,000 tables for 0.2 s: make them rare.
    gc.set_threshold(700, 3, 300)
    from cleaving_hearts.server.config import Config
    from cleaving_hearts.server.errors import CannotStart
    from cleaving_hearts.server.service import Service

    config = Config(
        data=data or platformdirs.user_data_path("cleaving-hearts", appauthor=False),
        host=host or ("0.0.0.0" if share else "127.0.0.1"),
        port=port,
        public_url=public_url,
        grace_seconds=grace,
    )
    try:
        service = Service(config)
    except CannotStart as error:
        sys.exit(str(error))
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("cleaving_hearts").setLevel(logging.INFO)
    # uvicorn raises the signal again after its clean shutdown, which is no cause for alarm.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: service.stop())
    addresses = service.hall.addresses
    print(_welcome(addresses, config.data), flush=True)
    sign_in = f"{addresses.own}/signin#{service.desk.keys.new_owner_secret()}"
    # In a thread, since a browser in the terminal would not return.
    threading.Thread(target=_open, args=[sign_in, not no_browser], daemon=True).start()
    service.run()
    print("Stopped. Your games are saved.", flush=True)
    if service.hall.warmup.busy:
        os._exit(0)  # Python cannot shut down safely around a thread that is inside LLVM


def _open(sign_in: str, in_browser: bool) -> None:
    if not (in_browser and webbrowser.open(sign_in)):
        print(f"To find your own history, open this link, which works once: {sign_in}", flush=True)


def _welcome(addresses: Addresses, data: Path) -> str:
    lines = [f"Cleaving Hearts is at {addresses.own}/"]
    lines += [f"On your network: {url}/" for url in addresses.network]
    if addresses.shared and not addresses.network:
        lines.append("This computer is on no network, so friends cannot reach it yet.")
    if addresses.public:
        lines.append(f"On the internet: {addresses.public}/")
    return "\n".join([*lines, f"Games are kept in {data}. Press Ctrl-C to stop."])
