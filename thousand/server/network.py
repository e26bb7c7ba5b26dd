"""This computer's addresses, as other devices on its network might reach it."""

from __future__ import annotations

import re
import socket
from ipaddress import ip_address, ip_network

import psutil

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|lxc|lxd|cni|tun|tap|utun|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|vpn|tailscale|zerotier|wireguard|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|ap\d|en0$|bridge1)|wi-?fi|wlan|wireless|беспровод|бездрот", re.I)
_VIRTUALBOX = ip_network("192.168.56.0/24")


def own_addresses() -> list[tuple[str, str]]:
    """The IPv4 addresses, each with the name of its interface. The likeliest is first."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        (each.address, name)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name not in down
        if not each.address.startswith(("127.", "169.254."))
    ]
    return sorted(found, key=lambda pair: _unlikeliness(*pair))


def _unlikeliness(address: str, name: str) -> tuple[bool, ...]:
    is_virtual = bool(_VIRTUAL.search(name)) or ip_address(address) in _VIRTUALBOX
    is_private = ip_address(address).is_private
    return is_virtual, not is_private, not _WIRELESS.search(name), not address.startswith("192.")
