"""The questions that can be asked about one example. A form gives none if it is trivial."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random

from craps_course.harness import Printed, Run, Stepped
from craps_course.questions.changes import Site, sites, unparse
from craps_course.questions.examples import Bench, Example
from craps_course.questions.mutants import slips
from craps_course.questions.question import Kind, Question, Sentence, sentence
from craps_course.questions.walk import SIMPLE, Walk, line_of, variable_set_by

MAX_ANSWER = 40
CHANGES_TO_TRY = 6
LINES_TO_OFFER = 7
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_LITERAL = re.compile(r"""(?:'[^'\\]*'|-?\d{1,4}(?:\.\d\d?)?(?![\d.])|Fraction|[\[\](), ])+""")


@dataclass
class Asker:
    exercise: str
    example: Example
    bench: Bench
    chance: Random
    easy: bool = False
    """Whether to allow a result that takes only a line or two, for want of anything better."""

    def ask(self, kind: Kind) -> Question | None:
        forms: dict[Kind, Callable[[], Question | None]] = {
            "returns": self._returns,
            "prints": self._prints,
            "leaves": self._leaves,
            "variable": self._variable,
            "lines": self._lines,
            "count": self._count,
            "change": self._change,
        }
        return forms[kind]() if kind in forms else None

    @cached_property
    def _walk(self) -> Walk:
        return Walk(self.example)

    def _returns(self) -> Question | None:
        example, run = self.example, self.example.run
        if not self._is_worth_asking(example.value):
            return None
        asked = sentence("What does {} return?", example.script.call)
        reason = (f"Line {example.steps[-1].line} returns it.",)
        kind: Kind = "scripted" if run.draws or run.asked or example.script.told else "returns"
        return self._question(kind, [asked], example.value, reason)

    def _prints(self) -> Question | None:
        example, events = self.example, self.example.run.events
        last = example.run.printed.strip().rpartition("\n")[2].strip()
        # A prompt is on the screen too, so "last" would be open to doubt.
        if example.run.asked or example.script.told or not 0 < len(last) <= MAX_ANSWER:
            return None
        is_fixed = last in example.script.code or not (example.variables or example.run.draws)
        if is_fixed or example.length < 3 or not last.isprintable() or not re.search(r"\d", last):
            return None
        at = max(i for i, e in enumerate(events) if isinstance(e, Printed) and e.text.strip())
        step = sum(isinstance(event, Stepped) for event in events[:at])
        asked = sentence("What is the last line that {} prints?", example.script.call)
        reason = (f"Line {example.steps[step - 1].line} prints it.",)
        return self._question("prints", [asked], last, reason, step)

    def _leaves(self) -> Question | None:
        changes = [pair for pair in self.example.changes.items() if self._is_worth_asking(pair[1])]
        if not changes:
            return None
        path, answer = self.chance.choice(changes)
        asked = sentence("What is {} after the call {}?", path, self.example.script.call)
        return self._question("leaves", [asked], answer, ())

    def _variable(self) -> Question | None:
        example, found = self.example, []
        given = _given_values(example) | {"0"}  # Nought is the first thing that anyone guesses.
        for site in () if self._walk.is_recursive else self._walk.statements:
            name, visits = variable_set_by(site), self._walk.visits[line_of(site)]
            for turn, after in enumerate(visits[: len(_ORDINALS)] if name else ()):
                value = example.steps[after].variables.get(name, "")
                if _is_short(value) and value not in given and (after >= 3 or self.easy):
                    found.append((after, name, line_of(site), turn, value))
        if not found:
            return None
        after, name, line, turn, value = self.chance.choices(found, [f[0] for f in found])[0]
        when = f", the {_ORDINALS[turn]} time that line runs" * (len(self._walk.visits[line]) > 1)
        asked = f"In the call {{}}, what does {{}} hold just after line {line}{when}?"
        values = [
            example.steps[at].variables.get(name, "?") for at in self._walk.visits[line][:turn]
        ]
        reason = sentence("Before that it was set to {}.", ", then ".join(values)) if values else ()
        sentences = [sentence(asked, example.script.call, name)]
        return self._question("variable", sentences, value, reason, after)

    def _lines(self) -> Question | None:
        first = self._walk.function.body[0]
        later = (site for site in self._walk.statements if site.node is not first)
        lines = [line_of(site) for site in later if not _is_bare_loop(site.node)]
        offered = sorted(self.chance.sample(lines, min(len(lines), LINES_TO_OFFER)))
        ran = [line for line in offered if self._walk.visits[line]]
        if len(offered) < 4 - self.easy or not 2 - self.easy <= len(ran) < len(offered):
            return None
        asked = f"Which of lines {_listed(offered)} run during the call {{}}?"
        sentences = [sentence(asked, self.example.script.call)]
        tests = [s for s in self._walk.statements if isinstance(s.node, ast.If | ast.While)]
        if any(line_of(site) in offered for site in tests):
            sentences.insert(0, ("A line with a condition runs if that is tested, true or not.",))
        skipped = [line for line in offered if line not in ran]
        reason = (f"It never reaches line{'s' * (len(skipped) > 1)} {_listed(skipped)}.",)
        # The first step at which the run has passed by a line.
        steps = enumerate(self.example.steps)
        past = (at for at, step in steps if step.line in lines and step.line > skipped[0])
        return self._question("lines", sentences, ", ".join(map(str, ran)), reason, next(past, -1))

    def _count(self) -> Question | None:
        lines = [
            line_of(site)
            for site in self._walk.statements
            if isinstance(site.node, SIMPLE) and len(self._walk.visits[line_of(site)]) >= 2
            # How often a `for` turns can be read off its list.
            if isinstance(site.around[-1], ast.If | ast.While)
        ]
        if not lines:
            return None
        line = self.chance.choice(lines)
        visits = self._walk.visits[line]
        asked = f"How many times does line {line} run during the call {{}}?"
        reason = (f"After {len(visits)} times, the run does not come back to line {line}.",)
        sentences = [sentence(asked, self.example.script.call)]
        return self._question("count", sentences, str(len(visits)), reason, visits[-1] - 1)

    def _change(self) -> Question | None:
        example, call = self.example, self.example.script.call
        tries = CHANGES_TO_TRY if self.easy or len(self._walk.statements) >= 3 else 0
        for line, text in islice(self._changed_lines(), tries):
            lines = example.script.code.split("\n")
            lines[line - 1] = re.sub(r"\S.*", lambda _: text, lines[line - 1])  # noqa: B023
            other = self.bench.rerun(example, example.script._replace(code="\n".join(lines)))
            if other is None or other.length < 2 or not _same_chance(example.run, other.run):
                continue
            results: list[tuple[str, str | None, str]] = [(call, example.value, other.value)]
            results += [(path, example.changes.get(path), v) for path, v in other.changes.items()]
            for what, old, new in results:
                is_spelt_out = _bare(text) in (_bare(f"return {new}"), _bare(f"{what} = {new}"))
                if (
                    old is not None
                    and not is_spelt_out
                    and _is_short(new)
                    and _bare(old) != _bare(new)
                ):
                    asked = sentence("What would {} return?", call)
                    if what != call:
                        asked = sentence("What would {} be after the call {}?", what, call)
                    sentences = [sentence(f"Suppose that line {line} read {{}}", text), asked]
                    reason = sentence("Without the change it is {}.", old)
                    return self._question("change", sentences, new, reason, changed=other)
        return None

    def _changed_lines(self) -> Iterator[tuple[int, str]]:
        """In a random order, each line that ran with one slip in it."""
        lines = self.example.script.code.split("\n")
        ran = {
            site.node: line_of(site)
            for site in self._walk.statements
            if self._walk.visits[line_of(site)]
        }
        places = [site for site in sites(self._walk.function) if site.statement in ran]
        places = [site for site in places if not isinstance(site.node, ast.stmt | ast.IfExp)]
        for site in self.chance.sample(places, len(places)):
            options = [slip for slip in slips(site) if _is_fair(site, slip)]
            if options:
                site.put(self.chance.choice(options))
                text = unparse(site.statement).partition("\n")[0]
                site.put(site.node)
                old = lines[ran[site.statement] - 1].strip()
                text = "el" * bool(re.match(r"elif\b", old)) + text
                requote = '"' in old and "'" not in old and '"' not in text
                yield ran[site.statement], text.replace("'", '"') if requote else text

    def _is_worth_asking(self, value: str) -> bool:
        if _given_values(self.example) - {f"'{value}'"} == {value}:
            return False
        if re.findall(r"\d+", value) == [repr(draw.value) for draw in self.example.run.draws] != []:
            return False
        return _is_short(value) and (self.easy or self.example.length >= 3)

    def _question(
        self,
        kind: Kind,
        sentences: list[Sentence],
        answer: str,
        reason: Sentence,
        step: int = -1,
        changed: Example | None = None,
    ) -> Question:
        example = self.example
        runs = [example.run, *([changed.run] if changed else [])]
        typed = [str(asked.answer) for asked in max((run.asked for run in runs), key=len)]
        drawn = max((run.draws for run in runs), key=len)
        draws = [(draw.call.partition("(")[0], repr(draw.value)) for draw in drawn]
        told = example.script.told
        draws += [(name, repr(value)) for name, values in told for value in values]
        # Or the length of the script would tell when a loop ends.
        padded = any(isinstance(node, ast.While) for node in ast.walk(example.tree))
        if padded:
            typed += self.chance.choices(typed, k=len(typed) > 1)
            for name, count in Counter(name for name, _ in draws).items():
                alike = [draw for draw in draws if draw[0] == name]
                draws += self.chance.choices(alike, k=min(2, count // 2))
        given = _givens(example.script.code, typed, draws, padded or bool(changed))
        return Question(
            kind,
            self.exercise,
            example.script,
            (*given, *sentences),
            answer,
            reason,
            step % len((changed or example).steps),
            tuple(typed),
            tuple(draws),
            changed.script if changed else None,
        )


def _givens(
    code: str, typed: list[str], draws: list[tuple[str, str]], spare: bool
) -> Iterator[Sentence]:
    if "SimpleNamespace as Object" in code:
        yield sentence("{} is an object whose {} is 1.", "Object(a=1)", "a")
    values = defaultdict(list)
    for name, value in draws:
        values[name].append(value)
    if len(typed) > 1 or len(draws) > len(values):
        yield ("Take these values in turn" + ", as far as they are needed" * spare + ".",)
    if typed:
        yield sentence("The player types {}.", ", ".join(map(repr, typed)))
    for name, given in values.items():
        if set(given) != {"None"}:
            yield sentence("{} gives {}.", name, ", ".join(given))
        else:
            yield sentence("{} makes no difference here.", name)


def _given_values(example: Example) -> set[str]:
    run = example.run
    typed = {text for asked in run.asked for text in (str(asked.answer), repr(asked.answer))}
    told = {repr(value) for _, values in example.script.told for value in values}
    return typed | told | {repr(draw.value) for draw in run.draws}


def _bare(value: str) -> str:
    """As a generous marker reads it, to whom 5, '5' and 5.0 are all one."""
    return re.sub(r"\.0\b|[^\w,.-]", "", value).lower()


def _same_chance(one: Run, other: Run) -> bool:
    """Whether one list of draws serves for both runs."""
    return all(a[:3] == b[:3] for a, b in zip(one.draws, other.draws, strict=False))


def _is_short(value: str) -> bool:
    """Numbers, strings and lists of them. True, False and None are too easy to guess."""
    plain = len(value) <= MAX_ANSWER and value.isprintable() and _LITERAL.fullmatch(value)
    return bool(plain) and any(map(str.isalnum, value))


def _is_fair(site: Site, slip: ast.AST) -> bool:
    """Another string is hard to spot, and another variable or a lost `()` seldom runs."""
    if isinstance(site.node, ast.Name):
        return site.field == "func"
    is_text = isinstance(slip, ast.Constant) and isinstance(slip.value, str)
    return not is_text and slip is not getattr(site.node, "func", None)


def _is_bare_loop(node: ast.AST) -> bool:
    """People disagree on whether `while True:` runs, or a `for` over an empty list."""
    is_forever = isinstance(node, ast.While) and isinstance(node.test, ast.Constant)
    return is_forever or isinstance(node, ast.For)


def _listed(numbers: list[int]) -> str:
    *others, last = map(str, numbers)
    return f"{', '.join(others)} and {last}" if others else last
