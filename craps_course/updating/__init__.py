"""Brings new and corrected lessons into a student's folder. The student's edit always wins."""
