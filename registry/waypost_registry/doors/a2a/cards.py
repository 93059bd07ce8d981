"""An agent's card, made from its manifest for the caller who asks."""

from urllib.parse import urlsplit

import msgspec
from a2a import types as a2a

from waypost.bridges.a2a_parts import JSON
from waypost.wire.models import FILE_KEYWORD, ActionSpec
from waypost_registry.doors.a2a.fields import Fields
from waypost_registry.doors.a2a.visit import Visit
from waypost_registry.rules.records import no_such

_SCHEMAS = "urn:waypost:schemas"


async def card(visit: Visit) -> a2a.AgentCard:
    agents = await visit.mesh.catalogue.agents(visit.caller)
    if not (agent := next((each for each in agents if each.name == visit.agent), None)):
        raise no_such("agent", visit.agent)
    specs = [spec for spec in agent.actions if not spec.stream]
    schemas = a2a.AgentExtension(
        uri=_SCHEMAS,
        description="The JSON Schemas of each skill's input and output. Name the skill in a message's metadata.skill.",
        # As text, because a Struct would turn their integers into doubles.
        params={
            spec.name: msgspec.json.encode(
                {"input": spec.input_schema, "output": spec.output_schema}
            ).decode()
            for spec in specs
        },
    )
    bearer = a2a.HTTPAuthSecurityScheme(scheme="Bearer", bearer_format="JWT")
    return a2a.AgentCard(
        name=agent.name,
        description=agent.description or f"The agent {agent.name}.",
        version=agent.versions[-1].version if agent.versions else "stopped",
        supported_interfaces=_interfaces(visit),
        capabilities=a2a.AgentCapabilities(
            streaming=True,
            push_notifications=visit.mesh.pushes.enabled,
            extended_agent_card=True,
            extensions=[schemas],
        ),
        security_schemes={"bearer": a2a.SecurityScheme(http_auth_security_scheme=bearer)},
        security_requirements=[a2a.SecurityRequirement(schemes={"bearer": a2a.StringList()})],
        default_input_modes=[JSON],
        default_output_modes=[JSON, "text/plain"],
        skills=[_skill(spec) for spec in specs],
    )


def _interfaces(visit: Visit) -> list[a2a.AgentInterface]:
    interfaces = [
        a2a.AgentInterface(
            url=f"{visit.url}/a2a/{visit.agent}", protocol_binding=binding, protocol_version="1.0"
        )
        for binding in ("JSONRPC", "HTTP+JSON")
    ]
    if target := _grpc_target(visit):
        interfaces.append(
            a2a.AgentInterface(
                url=target, protocol_binding="GRPC", protocol_version="1.0", tenant=visit.agent
            )
        )
    return interfaces


def _grpc_target(visit: Visit) -> str | None:
    address = visit.mesh.info.grpc
    if address.startswith(":"):
        # Through a proxy, only WAYPOST_GRPC_URL can say where gRPC is.
        host, _, port = visit.url.partition("://")[2].rpartition(":")
        return host + address if port == str(visit.port) else None
    url = urlsplit(address if "://" in address else f"//{address}")
    return url.netloc if url.port else f"{url.netloc}:{443 if url.scheme == 'https' else 80}"


def _skill(spec: ActionSpec) -> a2a.AgentSkill:
    fields = Fields(spec)
    gives_files = FILE_KEYWORD.encode() in msgspec.json.encode(spec.output_schema)
    return a2a.AgentSkill(
        id=spec.name,
        name=spec.name,
        description=spec.description or spec.name,
        tags=spec.tags or [spec.name],
        input_modes=[JSON]
        + ["text/plain"] * bool(fields.chat or fields.for_text({}))
        + ["*/*"] * bool(fields.files),
        output_modes=[JSON, "text/plain"] + ["*/*"] * gives_files,
    )
