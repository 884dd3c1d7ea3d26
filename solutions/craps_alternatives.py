"""Second right versions of helpers. A grader tries them in place of a student's faulty one."""


def add_to_bank_balance(balance):
    """For a `main` that leaves the yes-or-no question to this function."""
    if input("Do you want to add to your balance? ") == "yes":
        return balance + int(input("Enter how many dollars to add to your balance: "))
    return balance
