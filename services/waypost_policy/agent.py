"""The policy agent's actions."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from waypost import Agent, Context

from . import catalogue
from .catalogue import Listing
from .graph import builder
from .models import Matches, Page, Passed, Query
from .sizes import industries


@asynccontextmanager
async def load_policies() -> AsyncIterator[None]:
    """A mistake in the policy file stops the agent before it takes any work."""
    catalogue.current()
    yield


agent = Agent("policy", version="1.0.0", lifespan=load_policies)

agent.graph(
    "match",
    builder,
    input=Query,
    output=Matches,
    description="Say for each policy whether a business is eligible, not eligible or unknown, and why.",
)


@agent.action(read_only=True)
def policies(page: Page) -> Listing:
    """List the policies with their conditions, and the industries of the size table."""
    current = catalogue.current()
    rules = list(current.rules.values())[page.offset : page.offset + page.limit]
    return Listing(
        version=current.version,
        problem=current.problem,
        facts=current.declared,
        terms=current.terms,
        total=len(current.rules),
        policies=[rule.policy for rule in rules],
        versions={rule.policy.id: rule.version for rule in rules},
        industries=industries(),
    )


@agent.on("prereview_passed", share=True)
async def match_passed(event: Passed, ctx: Context) -> Matches:
    """Match a business whose papers passed, and publish `policy_matched`."""
    facts = event.profile.model_dump(mode="json", exclude_none=True)
    result = await ctx.call("policy.match", facts)
    others = facts.pop("other_facts", {})
    await ctx.publish(
        "policy_matched",
        {"profile": facts | others | {"as_of": result["as_of"]}}
        | {key: result[key] for key in ("matches", "version", "counts", "problem")},
    )
    return Matches.model_validate(result)
