package bot

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	largestInteraction = 1 << 20
	// clockTolerance bounds how long a captured request could be replayed.
	clockTolerance = 5 * time.Minute
)

func (b *bot) serveEndpoint(ctx context.Context) error {
	key, err := b.application.publicKey()
	if err != nil {
		return err
	}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /interactions", func(w http.ResponseWriter, r *http.Request) {
		if body, status := verified(w, r, key); status != http.StatusOK {
			http.Error(w, http.StatusText(status), status)
		} else {
			b.takeInteraction(w, body)
		}
	})
	defer context.AfterFunc(ctx, func() { b.connected.Store(false) })()
	return b.serveHTTP(ctx, "HANOI_INTERACTIONS_ADDR", b.settings.InteractionsAddr, routes, func(address string) {
		b.connected.Store(true)
		if b.application.EndpointURL == "" {
			b.log.Warn(endpointAdvice, "address", address)
		} else {
			b.log.Info("ready", "address", address)
		}
	})
}

// verified does what discordgo.VerifyInteraction does not: it checks the time,
// and caps the body.
func verified(w http.ResponseWriter, r *http.Request, key ed25519.PublicKey) (body []byte, status int) {
	if r.ContentLength > largestInteraction {
		return nil, http.StatusRequestEntityTooLarge
	}
	timestamp := r.Header.Get("X-Signature-Timestamp")
	signature, signatureErr := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	seconds, timeErr := strconv.ParseInt(timestamp, 10, 64)
	if signatureErr != nil || timeErr != nil || len(signature) != ed25519.SignatureSize || time.Since(time.Unix(seconds, 0)).Abs() > clockTolerance {
		return nil, http.StatusUnauthorized
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, largestInteraction))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, http.StatusRequestEntityTooLarge
	}
	if err != nil {
		return nil, http.StatusRequestTimeout
	}
	if !ed25519.Verify(key, append([]byte(timestamp), body...), signature) {
		return nil, http.StatusUnauthorized
	}
	return body, http.StatusOK
}

// takeInteraction answers through the callback route, as the gateway mode does:
// Discord does not document files in an answer given inline.
func (b *bot) takeInteraction(w http.ResponseWriter, body []byte) {
	in, acknowledged := new(interaction), make(chan struct{})
	switch err := json.Unmarshal(body, in); {
	case err == nil && in.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(callback{Type: discordgo.InteractionResponsePong})
	case err != nil || in.kind() == "":
		http.Error(w, "not an interaction that this bot takes", http.StatusBadRequest)
	case b.accept(in, func() { close(acknowledged) }):
		<-acknowledged
		w.WriteHeader(http.StatusAccepted)
	default:
		http.Error(w, "busy", http.StatusServiceUnavailable)
	}
}
