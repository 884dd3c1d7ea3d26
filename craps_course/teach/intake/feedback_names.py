"""The paths in a zip by which each learning system knows whose feedback a file is."""

import re

PAGE = "feedback.html"


def for_canvas(name: str, user_id: str, file_id: str, zipped: bool) -> str:
    """Canvas takes the first two numbers between underscores, so the name keeps no digit."""
    letters = re.sub(r"[\W\d_]", "", name.casefold()) or "student"
    return f"{letters}_{user_id}_{file_id}_{'feedback.zip' if zipped else PAGE}"


def for_canvas_member(name: str, user_id: str, senders: str) -> str:
    """A group's members share the files of the one who handed in, whose path is `senders`."""
    return for_canvas(name, user_id, senders.split("_")[2], senders.endswith(".zip"))


def for_moodle(name: str, number: str) -> str:
    return f"{_plain(name.replace('_', ' '))}_{number}_assignsubmission_file/{PAGE}"


def for_brightspace(name: str, user_id: str, folder_id: str) -> str:
    return f"{user_id}-{folder_id} - {_plain(name)}/{PAGE}"


def _plain(name: str) -> str:
    return re.sub(r'[<>:"/\\|?*]', "", name) or "Participant"
