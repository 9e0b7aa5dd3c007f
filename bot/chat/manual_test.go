package chat_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"handplay/bot/chat"
)

var update = flag.Bool("update", false, "rewrite the manual's table of commands")

const (
	manualPage = "../../docs/commands.md"
	tableMark  = "<!-- Made from bot/chat/commands.go: go test ./bot/chat -update -->\n"
)

// reference is the table of commands. It explains an option only where it first appears.
func reference() string {
	var page strings.Builder
	explained := map[string]bool{}
	for _, root := range chat.Roots {
		fmt.Fprintf(&page, "\n## /%s\n\n| Command | Does | Options |\n|---|---|---|\n", root.Root)
		for _, command := range root.Commands {
			var options []string
			for _, option := range command.Options {
				help := fmt.Sprintf("`%s`: %s", option.Name, option.Help.In(""))
				if option.Choices != nil {
					help += " (`" + strings.Join(option.Choices, "`, `") + "`)"
				}
				if explained[help] {
					help = fmt.Sprintf("`%s`", option.Name)
				} else {
					explained[help] = true
				}
				options = append(options, help)
			}
			who := map[chat.Rank]string{chat.Moderator: " Moderators too."}[root.RankFor(command)]
			fmt.Fprintf(&page, "| `%s` | %s.%s | %s |\n", command.Usage(root.Root), command.Help.In(""), who, strings.Join(options, "<br>"))
		}
	}
	return page.String()
}

func TestTheManualListsEveryCommand(t *testing.T) {
	page, err := os.ReadFile(manualPage)
	if err != nil {
		t.Fatal(err)
	}
	prose, table, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), tableMark)
	if *update {
		if err := os.WriteFile(manualPage, []byte(prose+tableMark+reference()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if table != reference() {
		t.Error("docs/commands.md is out of date; run: go test ./bot/chat -update")
	}
}
