package bot

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestOnlyDiscordsRequestsAreTaken(t *testing.T) {
	t.Parallel()
	r := endpointRig(t).start()
	endpoint, ping := r.address("msg=ready")+"/interactions", []byte(`{"type":1}`)
	signedAt := func(offset time.Duration) *http.Request {
		return r.discord.Signed(endpoint, ping, time.Now().Add(offset))
	}
	with := func(header, value string) *http.Request {
		request := signedAt(0)
		request.Header.Set(header, value)
		return request
	}
	altered, unannounced := signedAt(0), signedAt(0)
	altered.Body = io.NopCloser(strings.NewReader(`{"type":2}`))
	unannounced.Body, unannounced.ContentLength = io.NopCloser(bytes.NewReader(make([]byte, largestInteraction+1))), -1
	for name, c := range map[string]struct {
		request *http.Request
		want    string
	}{
		"ping":            {signedAt(0), `200 application/json {"type":1}`},
		"a little late":   {signedAt(-4 * time.Minute), "200"},
		"stale":           {signedAt(-6 * time.Minute), "401"},
		"from the future": {signedAt(6 * time.Minute), "401"},
		"unsigned":        {with("X-Signature-Ed25519", ""), "401"},
		"wrong signature": {with("X-Signature-Ed25519", strings.Repeat("ab", 64)), "401"},
		"not hex":         {with("X-Signature-Ed25519", "zz"), "401"},
		"no time":         {with("X-Signature-Timestamp", ""), "401"},
		"altered":         {altered, "401"},
		"too large":       {unannounced, "413"},
		"not JSON":        {r.discord.Signed(endpoint, []byte("{"), time.Now()), "400"},
	} {
		response, err := http.DefaultClient.Do(c.request)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if got := fmt.Sprint(response.StatusCode, " ", response.Header.Get("Content-Type"), " ", string(body)); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
	if len(r.discord.Attempts()) > 0 {
		t.Error("the bot used the gateway too")
	}
}

func TestSlowAndHugeRequestsAreCutOff(t *testing.T) {
	t.Parallel()
	r := endpointRig(t)
	r.timing.slowClient = 500 * time.Millisecond
	address := strings.TrimPrefix(r.start().address("msg=ready"), "http://")
	head := fmt.Sprintf("POST /interactions HTTP/1.1\r\nHost: bot\r\nX-Signature-Timestamp: %d\r\nX-Signature-Ed25519: %0128d\r\n", time.Now().Unix(), 0)
	for sent, want := range map[string]string{
		head:                                  "",
		head + "Content-Length: 100\r\n\r\n{": "HTTP/1.1 408",
		head + "Content-Length: 9000000000\r\n\r\n": "HTTP/1.1 413",
	} {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			t.Fatal(err)
		}
		_ = conn.SetDeadline(time.Now().Add(30 * time.Second))
		fmt.Fprint(conn, sent)
		if answer, err := io.ReadAll(conn); err != nil || !strings.HasPrefix(string(answer), want) {
			t.Errorf("got %.20q (%v), want %q and a hang-up", answer, err, want)
		}
		_ = conn.Close()
	}
}

func TestAnInteractionDeliveredTwiceActsOnce(t *testing.T) {
	t.Parallel()
	r := endpointRig(t).start()
	start := r.send(r.discord.Command(player(), "/hanoi play disks:3"))
	move := r.send(r.discord.Command(player(), "/hanoi move moves:AB BA"))
	r.ask("/hanoi move moves:AC CA")
	r.send(start)
	r.send(move)
	expectText(t, r.ask("/hanoi board").Content, "Moves: 4 ")
	expectText(t, r.ask("/hanoi stats").Content, "Started: 1 ")
	r.awaitLog("outcome=repeated", 2)
}
