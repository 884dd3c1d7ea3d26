"""The Monopoly exercises, in the order that they are taught."""

from craps_course.checking import Exercise

_PLAN = (
    "Player 1 8,Building 2 6,Tile 2 2,Card 2 2,new_deck 3 0,render_game 3 7,roll 4 2,home 4 2,"
    "move 4 0,jail 4 3,ask_yes_no 5 0,buy_building 5 5,upgrade_building 5 5,owned_tiles 6 0,"
    "choose_tile 6 0,bankrupt 6 7,pay_rent 6 6,tax 6 2,survivors 7 0,chance 7 10,land 8 0,"
    "game_round 8 12,game 9 6,avg 10 1,get_properties 10 4,set_dice 10 2,init_ui 11 4,"
    "update_ui 11 4"
)
EXERCISES = tuple(
    Exercise(name, int(lesson), name, (), int(points))
    for name, lesson, points in map(str.split, _PLAN.split(","))
)
