// Hanoi is a Discord bot that solves, plays and teaches the Tower of Hanoi. Given
// a command, such as "hanoi solve 5", it does the same in a terminal.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"hanoi/internal/host"
	"hanoi/internal/term"
)

// version is set when a release is built.
var version string

func main() { os.Exit(int(run())) }

func run() term.Exit {
	// A closed pipe then shows as a failed write, which ends the run quietly.
	signal.Ignore(syscall.SIGPIPE)
	// On Windows, cobra would otherwise refuse to start from a double click.
	cobra.MousetrapHelpText = ""

	console := term.NewConsole()
	root := host.Root(console, version)
	root.AddCommand(term.Commands(console)...)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(term.ProtectNegatives(os.Args[1:]))

	command, err := root.ExecuteC()
	if status, said := errors.AsType[term.Exit](err); said || err == nil {
		return status
	}
	console.Note(fmt.Sprintf("%v\nSee %s --help.", err, command.CommandPath()))
	return term.WrongUsage
}
