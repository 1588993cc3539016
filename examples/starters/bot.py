# A Parlour bot. It plays every game, at random. Make it better by changing choose().
#
# Try it:  parlour arena battleship THIS_FILE easy
#
# Each line that comes in is one turn, as JSON:
#   match    changes when a new match starts: forget the last one then
#   game     such as "nim" or "battleship"
#   options  the rules of this match
#   seat     0 or 1: which player you are
#   view     all that you may see
#   legal    the moves that you may make, as text
#
# In Nim, the view has "piles", such as ["21"], and a move is like "take 3".
# In Battleship, it has "target": rows of "." unknown, "%" miss and "X" hit. A move is like "fire B4": row B, column 4.
#
# Answer each turn with exactly one line. Anything else that you want to print must go to standard error, with log().
# Add "--out results" to the command, and you will find it in results/logs.

import json
import random
import sys


def choose(turn):
    """Returns the move to play."""
    return random.choice(turn["legal"])


def log(*things):
    print(*things, file=sys.stderr)


for line in sys.stdin:
    # Without flush=True the move would wait in a buffer, and the clock would run out.
    print(choose(json.loads(line)), flush=True)
