package bot

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"hanoi/commands"
)

const commandName = "hanoi"

// definition adds two fields that discordgo's own struct lacks.
type definition struct {
	Type             discordgo.ApplicationCommandType `json:"type"`
	Name             string                           `json:"name"`
	Description      string                           `json:"description"`
	Options          []optionDefinition               `json:"options"`
	IntegrationTypes []int                            `json:"integration_types,omitempty"`
	Contexts         []int                            `json:"contexts,omitempty"`
}

type optionDefinition struct {
	Type        discordgo.ApplicationCommandOptionType      `json:"type"`
	Name        string                                      `json:"name"`
	Description string                                      `json:"description"`
	Required    bool                                        `json:"required,omitempty"`
	Min         int                                         `json:"min_value,omitempty"`
	Max         int                                         `json:"max_value,omitempty"`
	Choices     []*discordgo.ApplicationCommandOptionChoice `json:"choices,omitempty"`
	Options     []optionDefinition                          `json:"options,omitempty"`
}

func define(app application, global bool) definition {
	d := definition{Type: discordgo.ChatApplicationCommand, Name: commandName, Description: "Solve, play and study the Tower of Hanoi"}
	types := map[commands.OptionType]discordgo.ApplicationCommandOptionType{
		commands.String: discordgo.ApplicationCommandOptionString, commands.Integer: discordgo.ApplicationCommandOptionInteger,
		commands.Boolean: discordgo.ApplicationCommandOptionBoolean, commands.Attachment: discordgo.ApplicationCommandOptionAttachment,
	}
	for _, command := range commands.List() {
		sub := optionDefinition{Type: discordgo.ApplicationCommandOptionSubCommand, Name: command.Name, Description: command.Description}
		for _, o := range command.Options {
			option := optionDefinition{Type: types[o.Type], Name: o.Name, Description: o.Description, Required: o.Required, Min: o.Min, Max: o.Max}
			for _, choice := range o.Choices {
				option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
			}
			sub.Options = append(sub.Options, option)
		}
		d.Options = append(d.Options, sub)
	}
	if !global {
		return d
	}
	// Discord refuses a kind of install that the application has not enabled.
	const inServer, inBotDM, inOtherDM = 0, 1, 2
	d.Contexts = []int{inServer, inBotDM}
	if app.allows(serverInstall) || !app.allows(userInstall) {
		d.IntegrationTypes = []int{serverInstall}
	}
	if app.allows(userInstall) {
		d.IntegrationTypes, d.Contexts = append(d.IntegrationTypes, userInstall), append(d.Contexts, inOtherDM)
	}
	return d
}

// commandsPath takes "" for the global scope.
func (a application) commandsPath(server string) string {
	if server == "" {
		return "/applications/" + a.ID + "/commands"
	}
	return "/applications/" + a.ID + "/guilds/" + server + "/commands"
}

func (b *bot) register(ctx context.Context) error {
	server := b.settings.GuildID
	body, err := json.Marshal([]definition{define(b.application, server == "")})
	if err != nil {
		return err
	}
	if _, err := b.api.asBot(ctx, http.MethodPut, b.application.commandsPath(server), body); err != nil {
		return b.application.explainRefusal(server, err)
	}
	b.log.Info("registered /hanoi", "server", map[bool]string{true: "all", false: server}[server == ""])
	if err := b.removeLeftovers(ctx); err != nil {
		b.log.Warn("an earlier /hanoi may still be listed; the next start tries again to remove it", "error", err)
	}
	return nil
}

func (a application) explainRefusal(server string, err error) error {
	failed, ok := errors.AsType[*callError](err)
	switch {
	case !ok || failed.passing():
		return err
	case server != "" && (failed.status == http.StatusForbidden || failed.status == http.StatusNotFound):
		return problem("DISCORD_GUILD_ID", "names a server where Discord will not register /hanoi ("+failed.Error()+"). Check the ID, and add the bot to that server first: "+a.inviteLink())
	}
	return problem("", "Discord refused to register /hanoi ("+failed.Error()+"). Check the Installation page of the application in the developer portal.")
}

// removeLeftovers makes sure that a change of DISCORD_GUILD_ID leaves one /hanoi.
func (b *bot) removeLeftovers(ctx context.Context) error {
	server, note := b.settings.GuildID, "command server of "+b.application.ID
	if server != "" {
		if err := b.unregister(ctx, ""); err != nil {
			return err
		}
	}
	previous, err := b.handler.Recall(ctx, note)
	if err != nil || previous == server {
		return err
	}
	if previous != "" {
		if err := b.unregister(ctx, previous); err != nil {
			return err
		}
	}
	return b.handler.Remember(ctx, note, server)
}

// noticeLeftover handles a server's command that this database never knew of,
// such as one from a trial on another machine. Using it is what reveals it.
func (b *bot) noticeLeftover(ctx context.Context, server string) {
	if server == "" || server == b.settings.GuildID {
		return
	}
	if _, tried := b.tidied.LoadOrStore(server, true); !tried {
		if err := b.unregister(ctx, server); err != nil {
			b.log.Warn("cannot remove a second /hanoi", "server", server, "error", err)
		}
	}
}

func (b *bot) unregister(ctx context.Context, server string) error {
	path := b.application.commandsPath(server)
	answer, err := b.api.asBot(ctx, http.MethodGet, path, nil)
	if failed, ok := errors.AsType[*callError](err); ok && !failed.passing() {
		// The bot has left that server, and its commands with it.
		return nil
	}
	var listed []struct{ ID, Name string }
	if err == nil {
		err = json.Unmarshal(answer, &listed)
	}
	for _, command := range listed {
		if command.Name == commandName {
			_, err = b.api.asBot(ctx, http.MethodDelete, path+"/"+command.ID, nil)
		}
	}
	return err
}
