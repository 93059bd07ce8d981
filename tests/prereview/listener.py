"""Returns what `prereview_passed` carries, for the tests to see in the review's tree."""

from waypost import Agent

agent = Agent("listener", version="1.0.0")


@agent.on("prereview_passed", share=True)
async def passed(profile: dict) -> dict:
    return profile
