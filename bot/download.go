package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"time"
)

const downloadTime = 15 * time.Second

// servesFiles keeps an interaction from pointing the bot at any other machine.
func (a *api) servesFiles(address *url.URL) bool {
	return address.User == nil &&
		slices.Contains([]string{"https://cdn.discordapp.com", "https://media.discordapp.net", a.origin}, address.Scheme+"://"+address.Host)
}

// download's errors are shown to the user, so they name no address.
func (a *api) download(ctx context.Context, address string) (io.ReadCloser, error) {
	foreign := errors.New("it is not on one of Discord's file hosts")
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !a.servesFiles(request.URL) {
		return nil, foreign
	}
	request.Header.Set("User-Agent", userAgent)
	client := http.Client{Transport: a.transport, Timeout: downloadTime, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if !a.servesFiles(next.URL) || len(earlier) > 3 {
			return foreign
		}
		return nil
	}}
	response, err := client.Do(request)
	if errors.Is(err, foreign) {
		return nil, foreign
	}
	if err != nil {
		return nil, errors.New("the file host did not answer in time")
	}
	if response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("the file host answered with HTTP %d", response.StatusCode), response.Body.Close())
	}
	return downloadBody{response.Body}, nil
}

type downloadBody struct{ io.ReadCloser }

func (d downloadBody) Read(buffer []byte) (int, error) {
	n, err := d.ReadCloser.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		err = errors.New("the download broke off or took too long")
	}
	return n, err
}
