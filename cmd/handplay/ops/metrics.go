// Package ops tells whoever runs the bot how it is doing.
package ops

import (
	"math"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"handplay/bot/chat"
)

// Metrics counts what the bot does. It is a bot.Observer.
type Metrics struct {
	registry   *prometheus.Registry
	inputs     *prometheus.CounterVec
	latency    *prometheus.HistogramVec
	deliveries *prometheus.CounterVec
}

// NewMetrics starts every count at zero.
func NewMetrics(version string) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	create := promauto.With(registry)
	create.NewGauge(prometheus.GaugeOpts{
		Name: "handplay_build_info", Help: "Always 1; the label is the version.", ConstLabels: prometheus.Labels{"version": version},
	}).Set(1)
	return &Metrics{
		registry: registry,
		inputs: create.NewCounterVec(prometheus.CounterOpts{
			Name: "handplay_inputs_total", Help: "Commands, presses and messages answered.",
		}, []string{"platform", "kind", "outcome"}),
		latency: create.NewHistogramVec(prometheus.HistogramOpts{
			Name: "handplay_input_seconds", Help: "Time taken to answer an input.",
			// Both platforms want an answer within 3 s.
			Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2, 3, 10},
		}, []string{"platform"}),
		deliveries: create.NewCounterVec(prometheus.CounterOpts{
			Name: "handplay_deliveries_total", Help: "Attempts to post or edit a board, a DM or a ping.",
		}, []string{"platform", "outcome"}),
	}
}

// Input counts an answered input.
func (m *Metrics) Input(platform chat.PlatformName, kind, outcome string, took time.Duration) {
	m.inputs.WithLabelValues(string(platform), kind, outcome).Inc()
	m.latency.WithLabelValues(string(platform)).Observe(took.Seconds())
}

// Delivery counts an attempt to write a message.
func (m *Metrics) Delivery(platform chat.PlatformName, outcome string) {
	m.deliveries.WithLabelValues(string(platform), outcome).Inc()
}

// WatchPlatform reports at each scrape whether a platform is connected, and whether it has stopped for good.
func (m *Metrics) WatchPlatform(platform chat.PlatformName, connected, stopped func() bool) {
	labels := prometheus.Labels{"platform": string(platform)}
	m.watchFlag("handplay_connected", "1 while the platform is connected.", labels, connected)
	m.watchFlag("handplay_stopped", "1 once a fault that the host must mend has stopped the platform.", labels, stopped)
}

// Guarded is a platform that holds back its calls when it is barred, or about to be.
type Guarded interface {
	// Pauses always has the same keys: every reason that there can be.
	Pauses() map[string]bool
	InvalidRequests() int
}

// WatchPauses reports at each scrape why a platform's calls are held back.
func (m *Metrics) WatchPauses(platform chat.PlatformName, guarded Guarded) {
	for reason := range guarded.Pauses() {
		labels := prometheus.Labels{"platform": string(platform), "reason": reason}
		m.watchFlag("handplay_paused", "1 while calls to the platform are held back.", labels, func() bool { return guarded.Pauses()[reason] })
	}
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{
		Name: "handplay_invalid_requests", Help: "Calls in the last ten minutes that count towards a ban.",
		ConstLabels: prometheus.Labels{"platform": string(platform)},
	}, func() float64 { return float64(guarded.InvalidRequests()) })
}

// WatchBackups reports at each scrape how long ago the newest daily backup was written. The zero time means never.
func (m *Metrics) WatchBackups(newest func() time.Time) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{
		Name: "handplay_backup_age_seconds", Help: "The age of the newest daily backup, or +Inf while there is none.",
	}, func() float64 {
		if written := newest(); !written.IsZero() {
			return time.Since(written).Seconds()
		}
		return math.Inf(1)
	})
}

func (m *Metrics) watchFlag(name, help string, labels prometheus.Labels, raised func() bool) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels}, func() float64 {
		if raised() {
			return 1
		}
		return 0
	})
}
