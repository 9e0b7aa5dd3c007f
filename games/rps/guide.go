package rps

import "handplay/games"

func (v variant) HowToPlay() games.Guide {
	ring := []sign{rock, scissors, paper, rock}
	return games.Guide{
		Steps: [3]games.Picture{
			{Hands: games.Say("rps.shoot", games.Args{"Hands": each(games.Sentences, v.inPlay(), sign.icon)}), Caption: v.signsRule()},
			{Hands: games.Say("rps.row", games.Args{"Hands": each(games.Arrows, ring, sign.icon)}), Caption: games.Together(v.victories()...)},
			{
				Hands:   games.Say("rps.picture_crowd", games.Args{"Paper": paper.icon(), "Rock": rock.icon(), "Scissors": scissors.icon()}),
				Caption: games.Together(games.Say("rps.step_crowd", nil), v.goalRule()),
			},
		},
		Pages: [][]games.Phrase{{
			games.Say("rps.how_ties", games.Args{"Count": games.Int(throwCap)}), games.Say("rps.how_places", nil),
			games.Say("rps.how_clock", nil), games.Say("rps.how_typing", nil),
		}},
	}
}

func (v variant) victories() (sentences []games.Phrase) {
	for _, s := range v.inPlay() {
		for _, other := range v.inPlay() {
			if s.edge(other) > 0 {
				sentences = append(sentences, s.against(other))
			}
		}
	}
	return sentences
}

func (v variant) Clauses() []games.Phrase { return []games.Phrase{v.signsRule(), v.goalRule()} }

func (v variant) signsRule() games.Phrase {
	return games.Say("rps.how_signs", games.Args{"Signs": each(games.Or, v.inPlay(), sign.word)})
}

func (v variant) goalRule() games.Phrase {
	if v.goal == loser {
		return games.Say("rps.how_loser", nil)
	}
	return games.Say("rps.how_winner", nil)
}

func (variant) Chart() (games.Chart, bool) { return games.Chart{}, false }

func (v *view) Lesson(games.Seat) games.Phrase {
	switch {
	case v.crowded() && v.rules.goal == loser:
		return games.Say("rps.lesson_loser", nil)
	case v.crowded():
		return games.Say("rps.lesson_winner", nil)
	case v.throws > 0:
		return games.Say("rps.lesson_tie", nil)
	case v.rules.allows(spock):
		return games.Say("rps.lesson_five", nil)
	default:
		return games.Say("rps.lesson_three", nil)
	}
}
