"""The policies in use: checked on load, and loaded again when their files change."""

import gc
import logging
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from waypost import Error, setting

from . import files, rules
from .expressions import UNITS, Compiler
from .facts import FACTS, Definition
from .models import Query, Text
from .policy import DeclaredFact, Document, Policy, PolicyFile
from .rules import Mistake, Rule
from .sizes import Industry, industries
from .spelling import tidy
from .syntax import OPERATORS

log = logging.getLogger("waypost.policy")

MOST_MISTAKES = 20
TAKEN = {*FACTS, *Query.model_fields, *UNITS, *OPERATORS, "null", "plus_months"}


@dataclass(frozen=True)
class Catalogue:
    version: str
    declared: dict[str, DeclaredFact]
    definitions: dict[str, Definition]
    terms: dict[str, str]
    rules: dict[str, Rule]
    # The same rules by their policies as written, so that an edit compiles only those that it changed.
    by_content: dict[str, Rule]
    problem: str | None = None


class Listing(BaseModel):
    version: str
    problem: str | None = Field(description="Why the latest edit of the policies is not in use")
    facts: dict[str, DeclaredFact] = Field(description="What a profile may give under other_facts")
    terms: dict[str, str]
    total: int
    policies: list[Policy]
    versions: dict[str, str] = Field(description="The version of each of these policies, by its id")
    industries: dict[str, Industry]


class Watcher:
    """Looks at the files on each use. After an edit with a mistake, the last good policies stay in use."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stamps: object = None
        self._loaded: dict[str, Catalogue] = {}

    def current(self) -> Catalogue:
        places = setting("POLICY_PATH") or "bundled"
        with self._lock:
            paths = files.find(places)
            if (stamps := (places, [_stamp(path) for path in paths])) != self._stamps:
                self._loaded = {places: self._reload(paths, self._loaded.get(places))}
                self._stamps = stamps
            return self._loaded[places]

    @staticmethod
    def _reload(paths: list[Path], last: Catalogue | None) -> Catalogue:
        try:
            catalogue = load(*paths, last=last)
        except Error as error:
            if last is None:
                raise
            log.error("The edited policies are not in use; version %s stays. %s", last.version, error.message)
            return replace(last, problem=error.message)
        # Otherwise each full collection would walk every policy, in the middle of some match.
        gc.collect()
        gc.freeze()
        log.info("Loaded %d policies, version %s", len(catalogue.rules), catalogue.version)
        return catalogue


current = Watcher().current


def _stamp(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return path


def load(*paths: Path, last: Catalogue | None = None) -> Catalogue:
    """Read policy files. Mistakes raise `invalid_policy`, each with its file and line."""
    loader = _Loader()
    # Expressions are checked once the shape is right, so that a lost term does not fail all that use it.
    for stage in (loader.read(paths), loader.compile(last)):
        if mistakes := list(islice(stage, MOST_MISTAKES)):
            raise Error("invalid_policy", "\n".join(mistakes))
    if not loader.rules:
        named = ", ".join(map(str, paths)) or "WAYPOST_POLICY_PATH"
        raise Error("invalid_policy", f"There is no policy in {named}.")
    version = rules.digest(*(rule.version for rule in loader.rules.values()), repr(industries()))
    return Catalogue(
        version, loader.declared, loader.definitions, loader.terms, loader.rules, loader.by_content
    )


class _Loader:
    """Its stages yield the mistakes that they find."""

    def __init__(self) -> None:
        self.files: list[tuple[Document, PolicyFile]] = []
        self.declared: dict[str, DeclaredFact] = {}
        self.definitions = dict(FACTS)
        self.terms: dict[str, str] = {}
        self.rules: dict[str, Rule] = {}
        self.by_content: dict[str, Rule] = {}

    def read(self, paths: tuple[Path, ...]) -> Iterator[str]:
        for path in paths:
            try:
                documents = files.read(path)
            except ValueError as error:
                yield str(error)
                continue
            for document in documents:
                try:
                    self.files.append((document, PolicyFile.model_validate(document.content)))
                except ValidationError as error:
                    yield from dict.fromkeys(
                        f"{document.locate(each['loc'])}: {each['msg'].removeprefix('Value error, ')}"
                        for each in error.errors()[: 2 * MOST_MISTAKES]
                    )
        yield from self._declare()

    def _declare(self) -> Iterator[str]:
        taken = TAKEN | {tidy(each.label.zh) for each in FACTS.values()}
        for document, file in self.files:
            named = [(("facts", name), {name, tidy(fact.zh)}) for name, fact in file.facts.items()]
            for location, names in named + [(("terms", name), {name}) for name in file.terms]:
                if names & taken:
                    yield f"{document.locate(location)}: a fact or a unit has this name, or a term; choose another"
                taken |= names
            self.declared |= file.facts
            self.terms |= file.terms
        for name, fact in self.declared.items():
            self.definitions[name] = Definition(Text(zh=fact.zh, en=fact.en), fact.kind)

    def compile(self, last: Catalogue | None) -> Iterator[str]:
        kept = last.by_content if last and (last.declared, last.terms) == (self.declared, self.terms) else {}
        compiler = Compiler(self.definitions, list(self.terms))
        for document, file in self.files:
            for name, source in file.terms.items():
                try:
                    compiler.terms[name] = compiler.compile(source)
                except ValueError as error:
                    yield f"{document.locate(('terms', name))}: {error}"
                    return
        for document, file in self.files:
            for index, policy in enumerate(file.policies):
                try:
                    if policy.id in self.rules:
                        raise Mistake(("id",), f"an earlier policy is also {policy.id!r}")
                    content = rules.digest(policy.model_dump_json())
                    rule = kept.get(content) or rules.build(policy, compiler)
                    self.rules[policy.id] = self.by_content[content] = rule
                except Mistake as mistake:
                    yield f"{document.locate(('policies', index, *mistake.location))}: {mistake}"
