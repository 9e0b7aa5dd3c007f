package slack

import (
	"sync"
	"time"
)

// presence knows since when at least one source of inputs has been up.
type presence struct {
	mu      sync.Mutex
	sources int
	start   time.Time
}

func (p *presence) join(now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.sources++; p.sources == 1 {
		p.start = now
	}
}

func (p *presence) leave() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.sources--; p.sources == 0 {
		p.start = time.Time{}
	}
}

func (p *presence) since() (time.Time, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.start, p.sources > 0
}
