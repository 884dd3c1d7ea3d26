"""For the class report: the lesson and heading that deal with each of these mistakes."""

_MISTAKES = {
    (1, "When something goes wrong"): "unclosed_quote unclosed_bracket odd_character misspelt_name",
    (1, "Giving some lines a name"): "indentation missing_colon function_not_called",
    (1, "Printing"): "returns_instead_of_printing print_without_parentheses",
    (2, "Variables"): "unknown_name",
    (2, "Chance"): "die_range die_never_changes missing_import",
    (2, "Handing a value back"): "prints_instead_of_returning returns_nothing",
    (2, "Handing values in"): "wrong_parameters one_die_twice rolls_its_own_dice",
    (3, "Asking a question"): "assignment_for_comparison refuses_whole_balance comparison_reversed",
    (3, "Two questions at once"): "or_without_comparison and_for_or missing_or "
    "or_inside_comparison",
    (4, "The rules change"): "first_roll_rules_later",
    (4, "One word, two meanings"): "win_for_point_made",
    (4, "A loop that cannot stop"): "endless_loop point_loop_never_ends",
    (4, "Remembering the first time"): "flag_not_reset point_moves",
    (5, "Digits are not numbers"): "text_for_number text_and_number input_used_as_number",
    (5, "Keeping the result"): "sum_thrown_away top_up_thrown_away new_wager_thrown_away",
    (5, "When no means yes"): "returns_the_word word_as_condition",
    (6, "Asking until the answer will do"): "wager_not_checked wager_checked_once",
}
STEPS = {mistake: step for step, names in _MISTAKES.items() for mistake in names.split()}
