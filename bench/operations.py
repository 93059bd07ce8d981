"""How each interface is asked for something other than a call. What one cannot do is not in its table."""

from waypost.v1 import tasks_pb2

SDK = {
    "get": lambda client, id: client.get(id),
    "cancel": lambda client, id: client.cancel(id),
    "retry": lambda client, id: client.retry(id),
    "settle": lambda client, id: client.settle(id, happened=True),
    "tree": lambda client, id: client.tree(id),
    "steps": lambda client, id, after: client.steps(id, after=after),
    "delete": lambda client, id: client.delete(id),
    "thread": lambda client, id: client.thread("wide", id),
    "delete_thread": lambda client, id: client.delete_thread("wide", id),
    "questions": lambda client: client.questions(limit=100),
    "audit": lambda client: client.audit(limit=100),
    "erase": lambda client, subject: client.erase(subject),
    "revoke": lambda client, subject: client.revoke(subject=subject),
    "flag": lambda client, name: client.set_flag("wide", name, True),
    "promote": lambda client, version: client.promote("bench", version),
    "canary": lambda client, agent: client.start_rollout(agent, "2", share=10),
    "roll_back": lambda client, agent: client.roll_back(agent),
}
HTTP = {
    "get": lambda id: ("GET", f"tasks/{id}"),
    "cancel": lambda id: ("POST", f"tasks/{id}/cancel"),
    "retry": lambda id: ("POST", f"tasks/{id}/retry"),
    "settle": lambda id: ("POST", f"tasks/{id}/settle", {"happened": True}),
    "tree": lambda id: ("GET", f"tasks/{id}/tree"),
    "steps": lambda id, after: ("GET", f"tasks/{id}/steps?after={after}"),
    "delete": lambda id: ("DELETE", f"tasks/{id}"),
    "thread": lambda id: ("GET", f"threads/wide/{id}"),
    "delete_thread": lambda id: ("DELETE", f"threads/wide/{id}"),
    "questions": lambda: ("GET", "questions?limit=100"),
    "audit": lambda: ("GET", "audit?limit=100"),
    "erase": lambda subject: ("POST", "erasures", {"subject": subject}),
    "revoke": lambda subject: ("POST", "revocations", {"subject": subject}),
    "flag": lambda name: ("PUT", f"flags/wide/{name}", {"value": True}),
    "promote": lambda version: ("POST", "rollouts/bench/promote", {"version": version}),
    "canary": lambda agent: ("PUT", f"rollouts/{agent}", {"version": "2", "share": 10}),
    "roll_back": lambda agent: ("POST", f"rollouts/{agent}/rollback"),
}
MCP = {
    "get": lambda id: ("mesh.get_task", {"task_id": id}),
    "cancel": lambda id: ("mesh.cancel_task", {"task_id": id}),
    "questions": lambda: ("mesh.list_questions", {"limit": 100}),
}
A2A = {
    "get": lambda id: ("GetTask", {"id": id}),
    "cancel": lambda id: ("CancelTask", {"id": id}),
}
GRPC = {
    "get": lambda id: ("Get", tasks_pb2.GetRequest(task_id=id)),
    "cancel": lambda id: ("Cancel", tasks_pb2.CancelRequest(task_id=id)),
    "tree": lambda id: ("GetTree", tasks_pb2.GetTreeRequest(task_id=id)),
    "questions": lambda: ("ListQuestions", tasks_pb2.ListQuestionsRequest()),
}
CLI = {
    "cancel": "cancel {}",
    "retry": "retry {}",
    "settle": "settle {} --happened",
    "tree": "trace {}",
    "steps": "trace {} --steps",
    "questions": "questions --limit=100 --json",
    "audit": "audit --limit=100",
    "erase": "erase --subject={}",
    "revoke": "revoke --subject={}",
    "flag": "flag wide {} on",
    "promote": "rollout bench {} --promote",
    "canary": "rollout {} 2 --share=10",
    "roll_back": "rollout {} --rollback",
    "check": "check {}",
    "replay": "replay {} {}",
}
