package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/goccy/go-yaml"
)

func TestEverySettingIsInTheManualAndPassesThroughCompose(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/operator.md")
	noError(t, err)
	file, err := os.ReadFile("../../compose.yaml")
	noError(t, err)
	var compose struct {
		Services map[string]struct{ Environment map[string]any }
	}
	noError(t, yaml.Unmarshal(file, &compose))
	// The image decides these, and the ports and the volume depend on them.
	fixed := []string{"ADDR", "PORT", "DEFAULT_ADDR", "DATA_DIR"}

	for _, flag := range kong.Must(&commands{}).Model.Flags {
		for _, name := range flag.Envs {
			if _, passed := compose.Services["camp"].Environment[name]; !passed && !slices.Contains(fixed, name) {
				t.Errorf("compose.yaml does not pass on %s", name)
			}
			if !strings.Contains(string(manual), "`"+strings.TrimSuffix(name, "_FILE")+"`") &&
				!strings.Contains(string(manual), "`"+name+"`") {
				t.Errorf("docs/operator.md does not name %s", name)
			}
		}
	}
}
