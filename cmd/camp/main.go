// Command camp serves the camp's website and helps its owner and operator to run it.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// version is the commit, set by the Makefile.
var version = "unknown"

type commands struct {
	Config `embed:""`

	Serve        serveCommand        `cmd:"" help:"Serve the site (the default)."`
	Default      bareCommand         `cmd:"" default:"1" hidden:""`
	Check        checkCommand        `cmd:"" help:"Report every problem in your folder and the settings."`
	Init         initCommand         `cmd:"" help:"Write the sample folder, for you to make your own."`
	Words        wordsCommand        `cmd:"" help:"Print the built-in buttons, labels and messages, which site.yaml may change."`
	Translate    translateCommand    `cmd:"" help:"Write or update a language's table, for you to fill in."`
	Enquiries    enquiriesCommand    `cmd:"" help:"Read, export, resend and erase enquiries."`
	MailTest     mailTestCommand     `cmd:"" help:"Send one mail to the camp's inbox, and explain a failure."`
	TelegramTest telegramTestCommand `cmd:"" help:"Find the Telegram chat's id, send it one message, or explain a failure."`
	SignIn       signInCommand       `cmd:"" help:"Print a code for the editor, for when mail does not work."`
	Backup       backupCommand       `cmd:"" help:"Copy the database of enquiries, or with --archive your folder too. The server may be running."`
	Media        mediaCommand        `cmd:"" help:"Convert every photo and clip now, instead of when the server gets to it."`
	Convert      convertCommand      `cmd:"" hidden:""`
	Health       healthCommand       `cmd:"" help:"Succeed if the server at ADDR answers."`
	Version      versionCommand      `cmd:"" help:"Print the commit that this program was built from."`
}

// console is where a command writes: results to out, logs and progress to err.
type console struct{ out, err io.Writer }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], console{os.Stdout, os.Stderr})
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "camp:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, console console) error {
	var cli commands
	parser, err := kong.New(&cli,
		kong.Name("camp"),
		kong.Description("The website of a desert tent camp."),
		kong.Writers(console.out, console.err),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(&cli.Config, console),
	)
	if err != nil {
		return err
	}
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see camp --help)", err)
	}
	return command.Run()
}

type versionCommand struct{}

func (versionCommand) Run(console console) error {
	_, err := fmt.Fprintln(console.out, "camp", version)
	return err
}
