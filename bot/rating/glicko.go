// Package rating turns results into standings: Glicko-2 ratings, strengths, records and streaks.
package rating

import "math"

const (
	startRating     = 1500
	startDeviation  = 350
	startVolatility = 0.06
	tau             = 0.5
	// scale converts between the familiar rating scale and Glicko-2's own.
	scale     = 173.7178
	tolerance = 1e-6
)

// skill is a Glicko-2 rating on the familiar scale.
type skill struct{ rating, deviation, volatility float64 }

// meeting is one result against one opponent.
type meeting struct {
	opponent skill
	score    float64 // win 1, draw 0.5, loss 0
	weight   float64
}

// rested returns the skill after some weeks without play.
func (s skill) rested(weeks int) skill {
	drift := s.volatility * scale
	s.deviation = min(startDeviation, math.Sqrt(s.deviation*s.deviation+float64(weeks)*drift*drift))
	return s
}

// after returns the skill after one rating period. The symbols are those of Glickman's paper.
func (s skill) after(meetings []meeting) skill {
	mu, phi := (s.rating-startRating)/scale, s.deviation/scale
	var information, surprise float64
	for _, m := range meetings {
		theirMu, theirPhi := (m.opponent.rating-startRating)/scale, m.opponent.deviation/scale
		g := 1 / math.Sqrt(1+3*theirPhi*theirPhi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(mu-theirMu)))
		information += m.weight * g * g * expected * (1 - expected)
		surprise += m.weight * g * (m.score - expected)
	}
	sigma := nextVolatility(s.volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return skill{rating: startRating + scale*(mu+phi*phi*surprise), deviation: scale * phi, volatility: sigma}
}

// nextVolatility finds the root of Glickman's function by the Illinois method.
func nextVolatility(sigma, phi, variance, delta float64) float64 {
	origin := math.Log(sigma * sigma)
	spread := phi*phi + variance
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(delta*delta-spread-ex)/(2*(spread+ex)*(spread+ex)) - (x-origin)/(tau*tau)
	}
	a, b := origin, origin-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
