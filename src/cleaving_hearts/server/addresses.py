"""The addresses by which browsers reach this server, and which of them to believe."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from pydantic import HttpUrl, ValidationError

from cleaving_hearts.server.errors import CannotStart
from cleaving_hearts.server.wire.friends import InviteLink

# Container bridges, which no phone can reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "podman", "vEthernet")


def public_origin(url: str) -> str:
    """`--public-url` as a browser would write it in an Origin header."""
    try:
        parsed = HttpUrl(url if "://" in url else f"https://{url}")
    except ValidationError:
        raise CannotStart(f"--public-url must look like https://example.org, not {url}") from None
    if parsed.path != "/" or parsed.query or parsed.fragment or parsed.username:
        raise CannotStart(f"--public-url must be a site's root, with nothing after it, not {url}")
    return str(parsed).removesuffix("/")


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses on its networks, the likeliest home network first."""
    found = [
        IPv4Address(address.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.startswith(_VIRTUAL_ADAPTERS)
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return [str(ip) for ip in sorted(usable, key=lambda ip: (ip.is_private, ip), reverse=True)]


def _literal(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


class Addresses:
    """Where a server that has bound `ip` and `port`, asked for as `host`, can be reached."""

    def __init__(self, host: str, ip: str, port: int, public: str | None) -> None:
        bound = ip_address(ip)

        def url(name: str) -> str:
            return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"

        self.public = public
        self.own = url(
            ("::1" if bound.version == 6 else "127.0.0.1") if bound.is_unspecified else ip
        )
        self.shared = not bound.is_loopback
        self.network: list[str] = []
        self._names = {"localhost", host.lower()}
        if self.shared:
            self.network = list(map(url, network_addresses() if bound.is_unspecified else [ip]))
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine.split('.')[0]}.local"}

    def _is_direct(self, name: str) -> bool:
        # DNS rebinding needs a name, so a numeric address is safe wherever we listen on it.
        ip = _literal(name)
        return self.shared or ip.is_loopback if ip else name in self._names

    def accepts(self, host: str, origin: str | None) -> bool:
        """Whether a request with these headers is meant for us, and not from another site."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if self._is_direct(name):
            return origin in (None, f"http://{host}", self.public)
        is_public = self.public is not None and name == urlsplit(self.public).hostname
        return is_public and origin in (None, self.public)

    def links(self, invite: str) -> list[InviteLink]:
        """An invitation's addresses. The secret is in the fragment, which no request carries."""
        path = f"/join#{invite}"
        links = [InviteLink(reach="internet", url=self.public + path)] if self.public else []
        links += [InviteLink(reach="local_network", url=site + path) for site in self.network]
        return links or [InviteLink(reach="this_computer", url=self.own + path)]
