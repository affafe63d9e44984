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

// version is the commit that the program was built from. The Makefile sets it.
var version = "unknown"

// commands describes the command line to the parser, kong. The settings in Config apply to every command.
type commands struct {
	Config `embed:""`

	Serve        serveCommand        `cmd:"" help:"Serve the site (the default)."`
	Default      defaultCommand      `cmd:"" default:"1" hidden:""`
	Check        checkCommand        `cmd:"" help:"Report every problem in your folder and the settings."`
	Init         initCommand         `cmd:"" help:"Write a copy of the sample site into a folder, for you to edit."`
	Words        wordsCommand        `cmd:"" help:"Print the built-in buttons, labels and messages, which site.yaml may change."`
	Translate    translateCommand    `cmd:"" help:"Write or update a language's translation file, for you to fill in."`
	Enquiries    enquiriesCommand    `cmd:"" help:"Read, export, resend and erase enquiries."`
	MailTest     mailTestCommand     `cmd:"" help:"Send one mail to the camp's inbox, and explain a failure."`
	TelegramTest telegramTestCommand `cmd:"" help:"Find the Telegram chat's id, send it one message, or explain a failure."`
	SignIn       signInCommand       `cmd:"" help:"Print a sign-in code for the editor. Use it when mail does not work."`
	Backup       backupCommand       `cmd:"" help:"Copy the database of enquiries, or with --archive your folder too. The server may be running."`
	Media        mediaCommand        `cmd:"" help:"Convert every photo and clip now. Otherwise the server converts them in the background."`
	Convert      convertCommand      `cmd:"" hidden:""`
	Health       healthCommand       `cmd:"" help:"Print the health of the server at ADDR. Fail if the server does not answer."`
	Version      versionCommand      `cmd:"" help:"Print the commit that this program was built from."`
}

// console is where a command writes. Results go to out, and logs and progress go to err.
type console struct{ out, err io.Writer }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], console{out: os.Stdout, err: os.Stderr})
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "camp:", err)
		os.Exit(1)
	}
}

// run parses the arguments and the environment, and calls the Run method of the chosen command.
// kong passes each Run method the context, the Config and the console if it asks for them.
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

// formatCount writes a number and an English noun for a command's output, such as "1 error" or "2 errors".
func formatCount(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}
