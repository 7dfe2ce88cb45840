package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"hanoi/config"
)

// Check asks Discord whether the settings would work, without logging in or
// changing anything. It returns what it learned, a sentence each, even on error.
func Check(ctx context.Context, settings config.Config) (findings []string, err error) {
	discord := newAPI(settings)
	defer discord.transport.CloseIdleConnections()
	app, err := discord.application(ctx)
	if err != nil {
		return nil, err
	}
	findings = append(findings, fmt.Sprintf("Discord accepts the token, for the application %q.", app.Name), "Add it to a server with "+app.inviteLink())
	if !app.allows(userInstall) {
		findings = append(findings, "User Install is off, so the bot works in servers and its own DMs. The portal's Installation page turns it on.")
	}
	_, listErr := discord.asBot(ctx, http.MethodGet, app.commandsPath(settings.GuildID), nil)
	err = errors.Join(app.checkRoute(settings), app.explainRefusal(settings.GuildID, listErr))
	if settings.InteractionsAddr != "" {
		if app.EndpointURL == "" {
			findings = append(findings, "Note that "+endpointAdvice+".")
		}
		return findings, err
	}
	gateway, gatewayErr := discord.gateway(ctx)
	if gatewayErr == nil {
		findings = append(findings, fmt.Sprintf("%d of today's %d logins are left. Shards recommended: %d.", gateway.Logins.Remaining, gateway.Logins.Total, gateway.Shards))
	}
	return findings, errors.Join(err, gatewayErr)
}
