"""The table of methods: each one's name, parameters and result."""

import msgspec

from waypost.errors import Error
from waypost.wire import history as h
from waypost.wire import models as m
from waypost.wire import recordings, values
from waypost.wire import rollouts as r
from waypost.wire import survey as s
from waypost.wire import work as w


class Method[P, R]:
    def __init__(self, name: str, params: type[P], result: type[R]) -> None:
        self.name = name
        self._params = msgspec.json.Decoder(params)
        self._result = values.decoder(result)

    def params(self, raw: msgspec.Raw) -> P:
        try:
            return self._params.decode(raw or b"{}")
        except ValueError as error:
            raise Error("invalid_input", f"The parameters of {self.name} are wrong: {error}.") from None

    def result(self, raw: msgspec.Raw) -> R:
        result: R = self._result.decode(raw)
        return result


# Any caller → registry
DESCRIBE = Method("mesh/describe", m.Nothing, m.MeshInfo)
LIST_AGENTS = Method("agents/list", m.Nothing, m.Agents)
SEARCH = Method("actions/search", m.Search, m.Actions)
LIST_TOOLS = Method("tools/list", m.Nothing, dict)
CALL = Method("tools/call", m.Call, m.Task)
OPEN_STREAM = Method("streams/open", m.Call, m.Opened)
PUBLISH = Method("events/publish", m.Publish, m.Published)
GET_TASK = Method("tasks/get", m.GetTask, m.Task)
GET_TREE = Method("tasks/tree", m.ById, m.Tree)
LIST_STEPS = Method("tasks/steps", h.ListSteps, h.Steps)
GET_RECORDING = Method("recordings/get", m.ById, recordings.Recording)
LIST_EXCHANGES = Method("recordings/exchanges", recordings.ListExchanges, recordings.Exchanges)
READ_LOG = Method("recordings/log", recordings.ReadLog, w.Checkpoints)
LIST_TASKS = Method("tasks/list", m.ListTasks, m.Tasks)
CANCEL = Method("tasks/cancel", m.ById, m.Task)
RETRY = Method("tasks/retry", m.ById, m.Task)
SETTLE = Method("tasks/settle", m.Settle, m.Task)
DELETE_TASK = Method("tasks/delete", m.ById, m.Nothing)
LIST_QUESTIONS = Method("questions/list", m.ListQuestions, m.Inbox)
ANSWER = Method("questions/answer", m.Answer, m.Task)
LISTEN = Method("events/subscribe", m.Listen, m.Events)
GET_THREAD = Method("threads/get", m.ThreadName, m.Thread)
DELETE_THREAD = Method("threads/delete", m.ThreadName, m.Nothing)
DELETE_FILE = Method("files/delete", m.ById, m.Nothing)
ERASE = Method("mesh/erase", m.Erase, m.Erased)
LIST_AUDIT = Method("mesh/audit", m.ListAudit, m.Audit)
LIST_ROLLOUTS = Method("rollouts/list", r.OfAgent, r.Rollouts)
START_ROLLOUT = Method("rollouts/start", r.StartRollout, r.Rollout)
PROMOTE = Method("rollouts/promote", r.Promote, r.Rollout)
ROLL_BACK = Method("rollouts/rollback", r.AgentName, r.Rollout)
CLEAR_ROLLOUT = Method("rollouts/clear", r.AgentName, r.Rollout)
LIST_FLAGS = Method("flags/list", r.OfAgent, r.Flags)
SET_FLAG = Method("flags/set", r.SetFlag, r.Flags)
REVOKE = Method("tokens/revoke", m.Revoke, m.Nothing)
REFRESH = Method("tokens/refresh", m.Refresh, m.Nothing)
CONTRACTS = Method("agents/contracts", s.OfAgent, s.Contracts)
LIST_WORK = Method("agents/work", s.ListWork, s.WorkPage)
LOAD_WORK = Method("agents/saved", s.LoadWork, s.SavedWork)

# Agent → registry
REGISTER = Method("agents/register", w.Register, m.Nothing)
HEARTBEAT = Method("agents/heartbeat", w.Heartbeat, m.Nothing)
DRAIN = Method("agents/drain", m.Nothing, m.Nothing)
LEAVE = Method("agents/leave", w.Leave, m.Nothing)
REPORT_SPANS = Method("agents/spans", w.Spans, m.Nothing)
WRITE = Method("tasks/write", w.Write, m.Nothing)
RELEASE = Method("tasks/release", w.Release, m.Nothing)
AWAIT = Method("tasks/await", w.Await, w.Arrival)
PARK = Method("tasks/park", w.Park, m.Nothing)
LOAD_WAITS = Method("tasks/waits", w.Held, w.Waits)
LOAD_CHECKPOINTS = Method("tasks/checkpoints", w.Load, w.Checkpoints)
LOAD_THREAD = Method("tasks/thread", w.Held, w.Memory)
PUT_ITEM = Method("store/put", w.PutItem, m.Nothing)
FIND_ITEMS = Method("store/find", w.FindItems, w.Items)

# Registry → agent. The last two are notifications.
RELAY = Method("tasks/relay", w.Run, w.Result)
RUN = Method("tasks/run", w.Run, m.Nothing)
DROP = Method("tasks/drop", w.Held, m.Nothing)
