from waypost import Agent

agent = Agent("plain")


@agent.action
async def echo(text: str) -> str:
    return text
