package reader

// priorOptions is the size of trait that the priors are for.
const priorOptions = 3

// priors holds, by pattern, how people in general choose among three things. Above all they
// repeat any of their last three picks less often than chance would.
//
// They are fitted to the throws of 58 people in Erik Brockbank and Edward Vul, "Formalizing
// Opponent Modeling with the Rock, Paper, Scissors Game", Games 12(3), 2021.
// TestPriorsFitTheRecordedThrows prints them anew.
var priors = map[string][]float64{
	"option":          {-0.064, 0.008, 0.056},
	"step lately":     {-0.102, 0.086, 0.016},
	"step from 2 ago": {-0.138, 0.039, 0.099},
	"step from 4 ago": {-0.039, -0.013, 0.052},
	"run":             {0.102, -0.123, -0.014, -0.016, -0.032, 0.088},
	"run of steps":    {-0.067, -0.014, -0.016, -0.032, 0.046, 0.045, -0.115, 0.069, -0.172, 0.150, 0.069, 0.000, -0.065, 0.028, 0.001, 0.044, 0.003, 0.035},
	"among last 3":    {0.208, -0.111, -0.093, -0.014, 0.054, -0.013, -0.066, 0.035},
	"count in last 8": {0.039, 0.072, 0.046, -0.025, -0.042, -0.140, -0.071, 0.084, 0.057},
}
