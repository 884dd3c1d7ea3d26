"""Lesson 12: practice with edges and strategies."""

from craps_course.checking import Exercise

EXERCISES: tuple[Exercise, ...] = ()
