package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	interactions        *prometheus.CounterVec
	answerTime          prometheus.Histogram
	shards              prometheus.Gauge
	logins, disconnects prometheus.Counter
}

func newMetrics() *metrics {
	return &metrics{
		interactions: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "hanoi_interactions_total", Help: "Interactions, by kind and outcome."}, []string{"kind", "outcome"}),
		answerTime:   prometheus.NewHistogram(prometheus.HistogramOpts{Name: "hanoi_answer_seconds", Help: "Time from an interaction's arrival to its answer."}),
		shards:       prometheus.NewGauge(prometheus.GaugeOpts{Name: "hanoi_shards_connected", Help: "Shards of this process that are connected."}),
		logins:       prometheus.NewCounter(prometheus.CounterOpts{Name: "hanoi_gateway_logins_total", Help: "Attempts at a new session, of which Discord allows 1,000 a day."}),
		disconnects:  prometheus.NewCounter(prometheus.CounterOpts{Name: "hanoi_gateway_disconnects_total", Help: "Gateway connections that failed or ended."}),
	}
}

func (b *bot) serveStatus(ctx context.Context) error {
	if b.settings.StatusAddr == "" {
		return nil
	}
	m, registry := b.metrics, prometheus.NewRegistry()
	registry.MustRegister(m.interactions, m.answerTime, m.shards, m.logins, m.disconnects,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		pingCtx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		switch {
		case !b.connected.Load():
			http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
		case b.handler.Ping(pingCtx) != nil:
			http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		default:
			fmt.Fprintln(w, "ok")
		}
	})
	return b.serveHTTP(ctx, "HANOI_STATUS_ADDR", b.settings.StatusAddr, routes, func(address string) {
		b.log.Info("serving /healthz and /metrics", "address", address)
	})
}

// serveHTTP serves until ctx ends, and then lets the requests in progress finish.
func (b *bot) serveHTTP(ctx context.Context, setting, address string, routes http.Handler, listening func(address string)) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		// The port may be free by the next start, so this is no *config.Error.
		return fmt.Errorf("%s cannot be served: %w", setting, err)
	}
	server := &http.Server{
		Handler: routes, MaxHeaderBytes: 16 << 10, ErrorLog: slog.NewLogLogger(b.log.Handler(), slog.LevelDebug),
		ReadTimeout: b.timing.slowClient, WriteTimeout: b.timing.slowClient + 2*b.timing.firstAnswer, IdleTimeout: 2 * time.Minute,
	}
	ended := make(chan error, 1)
	go func() { ended <- server.Serve(listener) }()
	listening(listener.Addr().String())
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*b.timing.firstAnswer)
	defer cancel()
	if server.Shutdown(patience) != nil {
		return errors.Join(ctx.Err(), server.Close())
	}
	return nil
}
