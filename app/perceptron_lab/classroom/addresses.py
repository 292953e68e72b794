"""The addresses at which other devices can reach this computer."""

import ipaddress

import ifaddr


def network_addresses() -> list[str]:
    """From the machine's own list of interfaces, likeliest first. Nothing is sent anywhere."""
    found = {
        ipaddress.ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    # Wi-Fi tends to hand out 192.168 and 10; containers and virtual machines take 172.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172."), ip))
