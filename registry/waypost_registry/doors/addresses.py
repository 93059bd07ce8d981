"""Where callers reach the registry, which behind a proxy is not where it listens."""

from starlette.requests import HTTPConnection


def public_url(request: HTTPConnection) -> str:
    """`WAYPOST_PUBLIC_URL`, or else the address that this request was sent to. It ends with no slash.

    A forged header misleads only its own sender, so long as the reply is not cached.
    """
    configured: str = request.app.state.mesh.settings.public_url
    if configured:
        return configured.rstrip("/")

    def forwarded(name: str) -> str:
        return request.headers.get(f"x-forwarded-{name}", "").partition(",")[0].strip()

    scheme = forwarded("proto") or request.url.scheme
    host, port = forwarded("host") or request.url.netloc, forwarded("port")
    if (
        port
        and ":" not in host.rpartition("]")[2]
        and (scheme, port) not in (("http", "80"), ("https", "443"))
    ):
        host += f":{port}"
    return f"{scheme}://{host}{forwarded('prefix').rstrip('/')}"
