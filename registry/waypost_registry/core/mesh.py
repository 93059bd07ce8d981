"""The parts of one replica, put together. This is all that a door sees."""

import asyncio
import contextlib
import functools
import logging
from collections.abc import AsyncIterator

from waypost.errors import Unreachable
from waypost.wire.models import MeshInfo, new_id
from waypost_registry.core import audit
from waypost_registry.core.admission import Admission
from waypost_registry.core.attempts import Attempts
from waypost_registry.core.auth import Auth
from waypost_registry.core.calls import Calls
from waypost_registry.core.catalogue import Catalogue
from waypost_registry.core.census import Census
from waypost_registry.core.checkups import Checkups
from waypost_registry.core.control import Control
from waypost_registry.core.conversations import Conversations
from waypost_registry.core.dispatch import Dispatch
from waypost_registry.core.erasure import Erasure
from waypost_registry.core.events import Listeners
from waypost_registry.core.files import Files
from waypost_registry.core.flags import Flags
from waypost_registry.core.history import History
from waypost_registry.core.instances import Instances
from waypost_registry.core.intake import Intake
from waypost_registry.core.issuer import Issuer
from waypost_registry.core.links import Links
from waypost_registry.core.memory import Store, Threads
from waypost_registry.core.publishing import Publishing
from waypost_registry.core.pushes import Pushes
from waypost_registry.core.questions import Questions
from waypost_registry.core.recordings import Recordings
from waypost_registry.core.relay import Relay
from waypost_registry.core.replica import Replica
from waypost_registry.core.rollouts import Rollouts
from waypost_registry.core.signals import Signals
from waypost_registry.core.streams import Streams
from waypost_registry.core.survey import Survey
from waypost_registry.core.sweeper import Sweeper
from waypost_registry.core.tasks import Tasks
from waypost_registry.core.unsent import UnsentSpans
from waypost_registry.core.updates import Updates
from waypost_registry.core.waits import Waits
from waypost_registry.rules.access import Caller
from waypost_registry.rules.quotas import Quotas
from waypost_registry.settings import Settings
from waypost_registry.store import schema
from waypost_registry.store.bus import Bus
from waypost_registry.store.cipher import Cipher
from waypost_registry.store.database import Database
from waypost_registry.store.objects import Objects

log = logging.getLogger("waypost.registry")


class Mesh:
    def __init__(self, settings: Settings, database: Database, cipher: Cipher, bus: Bus) -> None:
        self.settings = settings
        self.limits = settings.limits
        self.info = MeshInfo(settings.grpc_url, self.limits)
        self.signals = Signals(bus)
        self.quotas = Quotas(self.limits)
        replica = Replica(new_id(), database, cipher, bus, self.signals, self.limits)
        objects = Objects(settings.files_url, cipher)
        self.auth = Auth(replica, settings)
        self.issuer = Issuer(settings)
        self.links = Links(replica)
        self.audit = functools.partial(audit.page, database)
        self.census = Census(database)
        self.unsent_spans = UnsentSpans(database)
        catalogue = self.catalogue = Catalogue(database)
        files = self.files = Files(replica, objects)
        tasks = self.tasks = Tasks(replica, catalogue)
        self.history = History(replica, tasks)
        self.recordings = Recordings(replica, tasks, self.history, files)
        threads = self.threads = Threads(replica)
        dispatch = self._dispatch = Dispatch(replica, catalogue, tasks)
        control = self.control = Control(replica, catalogue, tasks, dispatch)
        intake = Intake(replica, dispatch, control)
        admission = Admission(replica, catalogue, self.quotas, dispatch)
        relay = Relay(replica, catalogue, dispatch)
        self.calls = Calls(replica, admission, intake, relay, files, tasks, threads, control)
        self.streams = Streams(replica, self.auth, admission, relay)
        self.publishing = Publishing(replica, admission, intake, catalogue, files)
        self.listeners = Listeners(replica)
        self.store = Store(replica)
        self.updates = Updates(replica, self.auth, tasks)
        self.questions = Questions(replica, tasks, control)
        self.conversations = Conversations(replica, tasks)
        self.pushes = Pushes(replica, self.auth, tasks, settings.push_hosts)
        self.flags = Flags(replica, catalogue)
        self.rollouts = Rollouts(replica, catalogue, dispatch.tallies, self.publishing)
        self.waits = Waits(replica, dispatch, self.questions, control, self.flags)
        self.attempts = Attempts(replica, files, dispatch, control, relay)
        self.instances = Instances(replica, catalogue, tasks, dispatch)
        self.survey = Survey(replica, self.attempts, threads)
        self.erasure = Erasure(replica, objects, tasks, threads, control)
        refreshes = (
            catalogue.refresh,
            self.rollouts.judge,
            self.flags.refresh,
            self.auth.refresh,
            control.enforce_deadlines,
            self.waits.sweep,
        )
        self.sweeper = Sweeper(replica, self.instances, dispatch, tasks, refreshes)
        self.checkups = Checkups(replica, catalogue, self.sweeper, settings.nats_url)

    @property
    def ready(self) -> bool:
        return self.sweeper.in_contact and not self.signals.closing

    @contextlib.asynccontextmanager
    async def connection(self, authorization: str | None) -> AsyncIterator[Caller]:
        """The way in for every door: checks the token, and counts against its caller's connections."""
        caller = await self.auth.caller(authorization)
        with self.quotas.connection(caller.name):
            yield caller

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, settings: Settings) -> AsyncIterator[Mesh]:
        async with contextlib.AsyncExitStack() as stack:
            database = await Database.connect(settings.database_url)
            stack.push_async_callback(database.close)
            await schema.migrate(database)
            cipher = await schema.open_cipher(
                database, settings.master_secret, settings.previous_master_secret
            )
            bus = Bus(settings.nats_url, cipher)
            mesh = cls(settings, database, cipher, bus)
            await mesh.catalogue.refresh()
            await mesh.flags.refresh()
            await mesh.auth.refresh()
            bus.start()
            stack.push_async_callback(bus.close)
            for work in (mesh.sweeper.run(), mesh._dispatch.keep_vacuuming(), mesh._keep_expiring()):
                stack.callback(asyncio.create_task(work).cancel)
            yield mesh

    async def _keep_expiring(self) -> None:
        while True:
            await asyncio.sleep(min(60, max(0.5, self.limits.retention_days * 86_400 / 4)))
            try:
                await self.erasure.expire()
            except Unreachable as error:
                log.warning("Old tasks and files are kept a while longer: %s", error.message)
            except Exception:
                log.exception("Expiring old tasks and files failed")
