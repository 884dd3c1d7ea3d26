"""Grades a class: one record for each student, kept between runs and written out."""
