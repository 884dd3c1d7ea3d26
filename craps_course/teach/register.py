"""Knows a student again, from one submission or week to the next."""

from collections.abc import Iterator, Sequence

from craps_course.teach.people import Person, Student, match_people

_LASTING_IDS = ("Canvas", "Blackboard", "Brightspace")


class Register:
    """Gives each person a number."""

    def __init__(self) -> None:
        self.people: list[list[Student]] = []
        """Each way in which a person has been known."""
        self.doubts: list[Student] = []
        """Those who may be somebody else here, and were kept apart."""
        self._numbers: dict[tuple[str, str], int] = {}

    def place(self, student: Student) -> int:
        """By id alone."""
        return self._enter(student, self._by_id(student))

    def place_class(self, students: Sequence[Student]) -> list[int]:
        """For students who are all different people. Failing an id, a name will do."""
        numbers: dict[int, int] = {}
        taken: set[int] = set()
        for at, student in enumerate(students):
            if (number := self._by_id(student)) is not None and number not in taken:
                numbers[at] = number
                taken.add(number)
        strangers = [at for at in range(len(students)) if at not in numbers]
        free = [number for number in range(len(self.people)) if number not in taken]
        sought = [students[at].person for at in strangers]
        matched = match_people(sought, [self._person(number) for number in free])
        for index, at in enumerate(strangers):
            rows = (
                [matched.pairs[index]] if index in matched.pairs else matched.doubts.get(index, [])
            )
            possible = [free[row] for row in rows if self._could_be(students[at], free[row])]
            if possible and index in matched.pairs:
                numbers[at] = possible[0]
            elif possible:
                self.doubts.append(students[at])
        return [self._enter(student, numbers.get(at)) for at, student in enumerate(students)]

    def _by_id(self, student: Student) -> int | None:
        return next((self._numbers[key] for key in _keys(student) if key in self._numbers), None)

    def _enter(self, student: Student, number: int | None) -> int:
        if number is None:
            number = len(self.people)
            self.people.append([])
        if student not in self.people[number]:
            self.people[number].append(student)
        for key in _keys(student):
            self._numbers.setdefault(key, number)
        return number

    def _person(self, number: int) -> Person:
        known = self.people[number]
        ids = (given for student in known for given in student.person.ids)
        return Person(tuple(ids), next((s.name for s in reversed(known) if s.name), ""))

    def _could_be(self, student: Student, number: int) -> bool:
        """Asked only of those who share no id, so two ids of one kind mean two people."""
        return not any(
            (student.roster_ids and known.roster_ids)
            or (student.sheet_ids and known.sheet_ids)
            or (student.system == known.system and student.system in _LASTING_IDS)
            for known in self.people[number]
        )


def _keys(student: Student) -> Iterator[tuple[str, str]]:
    if student.system in _LASTING_IDS:
        yield student.system, student.system_id
    elif student.system == "Moodle":
        # It numbers participants afresh for each assignment, and groups from the same range.
        yield student.system, f"{student.system_id} {student.name}"
    elif student.system:
        yield "roster", student.system_id
    if student.roster_ids:
        yield "roster", student.roster_id
    for given in student.sheet_ids:
        yield "sheet", given
