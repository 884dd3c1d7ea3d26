from craps_course.checking import Marker
from craps_course.limits import DEFAULT_LIMITS
from craps_course.teach.grade.submission import mark_work, read_submission
from craps_course.workbook import resolve


def grade_files(student_id, files, unit, answers, harness, exercises=None, limits=DEFAULT_LIMITS):
    """The student's marks on these exercises, or on all that are graded."""
    submission = read_submission(files, unit, limits, lessons=answers.documents)
    work = resolve(submission.documents, unit.names)
    return mark_work(student_id, submission, Marker(unit, work, answers, harness), exercises)
