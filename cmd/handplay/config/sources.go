package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	largestFile = 1 << 20
	deepestKey  = 3 // rules.duel.hp
	envPrefix   = "HANDPLAY_"
)

func (l *loader) readFile(named string) {
	name := cmp.Or(named, DefaultFile)
	text, err := readText(name)
	if named == "" && errors.Is(err, fs.ErrNotExist) {
		return
	}
	if err != nil {
		l.faults = append(l.faults, fmt.Errorf("cannot read the config: %w", err))
		return
	}
	l.config.File = name
	text = strings.ReplaceAll(text, "\u00a0", " ") // as pasted from a web page
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			if !errors.Is(err, io.EOF) {
				l.syntaxFault(err, strings.Split(text, "\n"))
			}
			return
		}
		for _, root := range document.Content {
			l.walk(nil, root.Line, root)
		}
	}
}

// readText reads UTF-8, or whatever a byte-order mark announces.
func readText(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(file, 2*largestFile+4), unicode.BOMOverride(transform.Nop)))
	if len(data) > largestFile {
		return "", fmt.Errorf("%s is over %d MiB, which is too large", name, largestFile>>20)
	}
	return string(data), err
}

func (l *loader) atLine(line int) string { return fmt.Sprintf("%s line %d", l.config.File, line) }

// quotation is a piece of the file, and perhaps of a secret, inside the parser's message.
var quotation = regexp.MustCompile(` ?['"][^'" ]{4,}['"]`)

func (l *loader) syntaxFault(err error, lines []string) {
	origin, reason, text := l.config.File, err.Error(), ""
	if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
		reason = syntax.Message
		if line := cmp.Or(syntax.Mark.Line, syntax.ContextMark.Line); line > 0 {
			origin, text = l.atLine(line), strings.TrimLeft(lines[min(line, len(lines))-1], " \ufeff")
		}
	}
	switch {
	case strings.HasPrefix(text, "\t"):
		l.fault(origin, "not valid YAML, as it is indented with a tab; use spaces")
	case strings.HasPrefix(text, "```"):
		l.fault(origin, "not valid YAML; remove the lines of ``` that were pasted with it")
	default:
		l.fault(origin, "not valid YAML (%s); save it as UTF-8, indent with spaces, put a space after each colon, and quote a value that holds a colon or starts with a sign",
			quotation.ReplaceAllString(reason, ""))
	}
}

// walk applies every value below the node, whose key is on the given line.
func (l *loader) walk(path []string, line int, node *yaml.Node) {
	const mostFaults = 40
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	isKey := slices.Contains(append(Names(), secretFileNames()...), strings.Join(path, "."))
	switch origin := l.atLine(line); {
	case len(l.faults) > mostFaults:
	case node.Kind == yaml.MappingNode && len(path) < deepestKey && !isKey:
		for pair := range slices.Chunk(node.Content, 2) {
			name := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(pair[0].Value)), "-", "_")
			l.walk(slices.Concat(path, strings.Split(name, ".")), pair[0].Line, pair[1])
		}
	case node.ShortTag() == "!!null":
		if len(path) > 0 && !isSection(path) {
			l.apply(entry{path: path, origin: origin})
		}
	case len(path) == 0:
		l.fault(origin, "expected lines of key: value, with a space after the colon, as in config.example.yaml")
	case node.Kind == yaml.ScalarNode:
		l.applyOnce(entry{path, node.Value, origin})
	case node.Kind == yaml.SequenceNode && slices.Equal(path, []string{"discord", "shards"}):
		items := make([]string, len(node.Content))
		for i, item := range node.Content {
			items[i] = cmp.Or(item.Value, "?")
		}
		l.applyOnce(entry{path, strings.Join(items, ","), origin})
	case isKey || path[0] == rulesSection && len(path) == deepestKey && isPlainName(path[2]):
		l.fault(origin, "%s takes one value, not a list or more keys", strings.Join(path, "."))
	default:
		l.apply(entry{path, "?", origin})
	}
}

func (l *loader) applyOnce(e entry) {
	earlier := maps.Clone(l.origins)
	if name := l.apply(e); earlier[name] != "" {
		l.fault(e.origin, "%s is already set at %s; keep one", name, earlier[name])
	}
}

func isSection(path []string) bool {
	inside := func(name string) bool { return strings.HasPrefix(name, path[0]+".") }
	return len(path) == 1 && (path[0] == rulesSection || slices.ContainsFunc(Names(), inside))
}

// serviceLink is a variable that Kubernetes sets for a service with a name like handplay-metrics.
var serviceLink = regexp.MustCompile(`^[^=]*(_SERVICE_|_PORT_\d|_PORT=tcp:)`)

// readEnviron passes over variables outside the config's sections, which belong to tests and tools.
func (l *loader) readEnviron(environ []string) {
	setBy := map[string]string{}
	for _, variable := range environ {
		name, value, _ := strings.Cut(variable, "=")
		rest, ours := strings.CutPrefix(name, envPrefix)
		section, leaf, hasLeaf := strings.Cut(strings.ToLower(rest), "_")
		path := []string{section, leaf}
		switch {
		case !ours || !hasLeaf || serviceLink.MatchString(variable):
			continue
		case slices.Contains(Names(), strings.ToLower(rest)):
			path = []string{strings.ToLower(rest)}
		case section == rulesSection:
			path = append(path[:1], strings.SplitN(leaf, "_", 2)...)
		case !isSection(path[:1]):
			continue
		}
		if key := l.apply(entry{path, value, name}); slices.Contains(secrets, key) {
			if other := cmp.Or(setBy[key], name); !strings.EqualFold(other, name) {
				l.fault(name, "%s is already set by %s; keep one", key, other)
			}
			setBy[key] = name
		}
	}
}
