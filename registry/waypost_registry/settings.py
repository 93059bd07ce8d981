"""The registry's settings. Each field is `WAYPOST_<FIELD>`, or a file named by `WAYPOST_<FIELD>_FILE`."""

from typing import Annotated, get_origin

import msgspec

from waypost.errors import Error
from waypost.settings import setting
from waypost.wire.models import Limits

Secret = Annotated[str, msgspec.Meta(min_length=32)]
Port = Annotated[int, msgspec.Meta(ge=0, le=65535)]


class Signing(msgspec.Struct):
    signing_secret: Secret


class Settings(Signing, kw_only=True):
    database_url: str
    master_secret: Secret
    files_url: str
    host: str = "127.0.0.1"
    port: Port = 8700
    grpc_port: Port = 8701
    public_url: Annotated[str, msgspec.Meta(pattern=r"^(https?://[^\s?#]+)?$")] = ""
    grpc_url: str = ""
    nats_url: str = ""
    consul_url: str = ""
    consul_advertise_url: Annotated[
        str, msgspec.Meta(pattern=r"^(https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?/?)?$")
    ] = ""
    previous_master_secret: str = ""
    allowed_origins: str = ""
    push_hosts: str = ""
    oidc_issuer: str = ""
    oidc_audience: str = "waypost"
    oidc_jwks_url: str = ""
    oidc_groups_claim: str = "groups"
    oidc_groups: dict[str, str | list[str]] = {}
    oidc_trust_scopes: bool = False
    oidc_client_id: str = ""
    oidc_client_secret: str = ""
    oidc_scopes: str = "openid profile"
    trace_url: Annotated[str, msgspec.Meta(pattern=r"^(https?://\S+\{trace_id\}\S*)?$")] = ""
    kubernetes_namespaces: str = ""
    kubernetes_url: str = "https://kubernetes.default.svc"
    kubernetes_account_folder: str = "/var/run/secrets/kubernetes.io/serviceaccount"
    limits: Limits = msgspec.field(default_factory=Limits)

    def __post_init__(self) -> None:
        if self.oidc_issuer and not (self.oidc_groups or self.oidc_trust_scopes):
            raise Error(
                "invalid_input",
                "With WAYPOST_OIDC_ISSUER, set WAYPOST_OIDC_GROUPS to give scopes to its groups or, if the issuer "
                "itself decides who may have each scope, WAYPOST_OIDC_TRUST_SCOPES=true.",
            )


def load[T: msgspec.Struct](kind: type[T]) -> T:
    given: dict[str, object] = {}
    for field in msgspec.structs.fields(kind):
        name = field.name.upper()
        if field.type is Limits:
            given[field.name] = load(Limits)
        elif (text := setting(name)) is not None:
            try:
                value = msgspec.json.decode(text) if get_origin(field.type) is dict else text
                given[field.name] = msgspec.convert(value, field.type, strict=False)
            except msgspec.DecodeError as error:
                raise Error("invalid_input", f"WAYPOST_{name} is wrong: {error}.") from None
        elif field.required:
            raise Error(
                "invalid_input", f"Set WAYPOST_{name}. (`waypost up` runs a local mesh with no settings.)"
            )
    return kind(**given)
