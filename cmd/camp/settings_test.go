package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/goccy/go-yaml"
)

func TestEverySettingIsInTheManualAndPassesThroughCompose(t *testing.T) {
	t.Parallel()
	manual := string(readFile(t, "../../docs/operator.md"))
	var compose struct {
		Services map[string]struct{ Environment map[string]any }
	}
	noError(t, yaml.Unmarshal(readFile(t, "../../compose.yaml"), &compose))
	// The container image sets these, and compose.yaml's ports and volume depend on them.
	fixed := []string{"ADDR", "PORT", "DEFAULT_ADDR", "DATA_DIR"}

	for _, flag := range kong.Must(&commands{}).Model.Flags {
		for _, name := range flag.Envs {
			_, isPassedOn := compose.Services["camp"].Environment[name]
			if !isPassedOn && !slices.Contains(fixed, name) {
				t.Errorf("compose.yaml does not pass on %s", name)
			}
			// The manual need not list NAME_FILE if it lists NAME.
			isNamed := strings.Contains(manual, "`"+name+"`")
			isBaseNamed := strings.Contains(manual, "`"+strings.TrimSuffix(name, "_FILE")+"`")
			if !isNamed && !isBaseNamed {
				t.Errorf("docs/operator.md does not name %s", name)
			}
		}
	}
}
