# What people type. A translation lists its own words, with | between them, and each is read as the English here.
# The first is the one that examples show.
# An id starts with the game that it is for, or with "any"; "name" is for the games' own names.
words.name_duel: duel
words.name_chopsticks: chopsticks
words.name_fiveten: fiveten
words.name_rps: rps
words.any_0: "0"
words.any_1: "1"
words.any_2: "2"
words.any_3: "3"
words.any_4: "4"
words.any_5: "5"
words.any_10: "10"
words.any_15: "15"
words.any_20: "20"
# Each game's "filler" is the small words and endings that may stand in a move and mean nothing.
words.chopsticks_tap: tap
words.chopsticks_split: split
words.chopsticks_swap: swap
words.chopsticks_left: left
words.chopsticks_right: right
# These two mark the hand that taps, wherever it stands in the sentence.
words.chopsticks_with_left: with left
words.chopsticks_with_right: with right
words.chopsticks_mine: my
words.chopsticks_theirs: their
# Only words for "onto", which make "2 on 3" a tap. A word for "and", as in "2 and 3", is filler.
words.chopsticks_on: "on"
words.chopsticks_filler: hand
words.duel_pinky: pinky
words.duel_index: index
words.duel_thumb: thumb
words.duel_fast: fast
words.duel_mid: mid
words.duel_slow: slow
words.duel_combo: combo
words.duel_block: block
words.duel_dodge: dodge
words.duel_parry: parry
words.duel_grapple: grapple
words.duel_filler: against
words.fiveten_show: show
words.fiveten_call: call
words.fiveten_fist: fist
words.fiveten_palm: palm
words.fiveten_filler: and
words.rps_rock: rock
words.rps_paper: paper
words.rps_scissors: scissors
words.rps_lizard: lizard
words.rps_spock: spock
words.rps_filler: throw
