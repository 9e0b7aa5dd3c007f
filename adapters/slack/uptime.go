package slack

import (
	"sync"
	"time"
)

// uptime knows since when inputs have been arriving without a gap.
type uptime struct {
	mu      sync.Mutex
	sources int
	start   time.Time
	joined  bool
}

// join reports whether the source is the only one.
func (p *uptime) join(now time.Time) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.sources++; p.sources == 1 {
		p.start = now
	}
	p.joined = true
	return p.sources == 1
}

// interrupt notes that inputs may have been lost until now.
func (p *uptime) interrupt(now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.sources > 0 {
		p.start = now
	}
}

func (p *uptime) everConnected() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.joined
}

func (p *uptime) leave() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.sources--; p.sources == 0 {
		p.start = time.Time{}
	}
}

func (p *uptime) since() (time.Time, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.start, p.sources > 0
}
