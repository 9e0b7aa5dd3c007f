package render_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"handplay/bot/locales"
	"handplay/games/gametest"
)

var placeholder = regexp.MustCompile(`{{\.(\w+)}}`)

// english returns the arguments that each English message speaks of.
func english(t *testing.T) map[string][]string {
	messages := map[string][]string{}
	for _, file := range gametest.Must(fs.Glob(locales.Files, locales.English+"/*.yaml")) {
		for _, m := range gametest.Must(locales.Read(locales.Files, file)) {
			if !strings.HasPrefix(m.ID, strings.TrimSuffix(path.Base(file), "yaml")) {
				t.Errorf("%s would not be found in %s", m.ID, file)
			}
			var names []string
			if m.One != "" {
				names = append(names, "Count")
			}
			for _, form := range []string{m.One, m.Other} {
				rest := placeholder.ReplaceAllString(form, "")
				if strings.ContainsAny(rest, "{}") || strings.Count(rest, "*")%2+strings.Count(rest, "`")%2 > 0 {
					t.Errorf("%s has a stray mark: %s", m.ID, form)
				}
				for _, match := range placeholder.FindAllStringSubmatch(form, -1) {
					names = append(names, match[1])
				}
			}
			messages[m.ID] = slices.Compact(slices.Sorted(slices.Values(names)))
		}
	}
	return messages
}

// use is a string in the source, with the arguments that follow it in a call.
type use struct {
	id, where string
	given     []string
	// shared is set when the arguments come from a variable or a function, and serve several messages.
	shared bool
}

// usesIn reads a folder of Go source.
func usesIn(folder string) []use {
	positions := token.NewFileSet()
	var files []*ast.File
	makers := map[string]ast.Node{}
	for _, name := range gametest.Must(filepath.Glob(filepath.Join(folder, "*.go"))) {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file := gametest.Must(parser.ParseFile(positions, name, nil, 0))
		files = append(files, file)
		for _, declared := range file.Decls {
			if function, ok := declared.(*ast.FuncDecl); ok && argNames(function) != nil {
				makers[function.Name.Name] = function
			}
		}
	}
	var uses []use
	next := map[ast.Node]ast.Expr{}
	for _, file := range files {
		ast.Inspect(file, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok {
				for i := 1; i < len(call.Args); i++ {
					next[call.Args[i-1]] = call.Args[i]
				}
			}
			if text, ok := node.(*ast.BasicLit); ok && text.Kind == token.STRING {
				u := use{id: gametest.Must(strconv.Unquote(text.Value)), where: positions.Position(text.Pos()).String()}
				u.given, u.shared = argumentsOf(next[text], makers)
				uses = append(uses, u)
			}
			return true
		})
	}
	return uses
}

func argumentsOf(expression ast.Expr, makers map[string]ast.Node) (names []string, shared bool) {
	switch expression := expression.(type) {
	case *ast.CompositeLit:
		return argNames(expression), false
	case *ast.Ident:
		if expression.Obj != nil {
			return argNames(expression.Obj.Decl.(ast.Node)), true
		}
	case *ast.CallExpr:
		if method, ok := expression.Fun.(*ast.SelectorExpr); ok && makers[method.Sel.Name] != nil {
			return argNames(makers[method.Sel.Name]), true
		}
	}
	return nil, false
}

// argNames returns the keys of the first games.Args in a node.
func argNames(node ast.Node) (names []string) {
	ast.Inspect(node, func(node ast.Node) bool {
		if literal, ok := node.(*ast.CompositeLit); ok && names == nil && isArgs(literal.Type) {
			for _, element := range literal.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok {
					if key, ok := pair.Key.(*ast.BasicLit); ok {
						names = append(names, strings.Trim(key.Value, `"`))
					}
				}
			}
		}
		return names == nil
	})
	return names
}

func isArgs(kind ast.Expr) bool {
	return kind != nil && strings.HasSuffix(strings.ToLower(types.ExprString(kind)), "args")
}

func TestEveryMessageIsUsedWithJustItsArguments(t *testing.T) {
	messages := english(t)
	unused, files := maps.Clone(messages), map[string]bool{}
	for id := range messages {
		file, _, _ := strings.Cut(id, ".")
		files[file] = true
	}
	var uses []use
	walk := func(folder string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			uses = append(uses, usesIn(folder)...)
			// A game's title and summary go by its id, which is its folder's name.
			if name := entry.Name(); filepath.Base(filepath.Dir(folder)) == "games" && files[name] {
				uses = append(uses, use{id: name + ".title", where: folder}, use{id: name + ".summary", where: folder})
			}
		}
		return err
	}
	for _, top := range []string{"adapters", "bot", "cmd", "games"} {
		if err := filepath.WalkDir(filepath.Join("..", "..", top), walk); err != nil {
			t.Fatal(err)
		}
	}
	shape := regexp.MustCompile(`^([a-z]+)\.[a-z\d_]+$`)
	for _, u := range uses {
		parts := shape.FindStringSubmatch(u.id)
		wanted, exists := messages[u.id]
		// Slack's methods and the names of files have the same shape.
		if parts == nil || !files[parts[1]] && u.given == nil || slices.Contains([]string{".png", ".csv", ".yaml"}, path.Ext(u.id)) {
			continue
		}
		delete(unused, u.id)
		if !exists {
			t.Errorf("%s: there is no message %s", u.where, u.id)
		}
		for _, name := range wanted {
			if !slices.Contains(u.given, name) {
				t.Errorf("%s: %s needs %s", u.where, u.id, name)
			}
		}
		for _, name := range u.given {
			// Other languages inflect by a count where English does not.
			if !slices.Contains(wanted, name) && !u.shared && name != "Count" {
				t.Errorf("%s: %s has no use for %s", u.where, u.id, name)
			}
		}
	}
	// These are read by their topic, and tried with the games.
	maps.DeleteFunc(unused, func(id string, _ []string) bool { return strings.HasPrefix(id, "words.") })
	if len(unused) > 0 {
		t.Errorf("nothing uses %q", slices.Sorted(maps.Keys(unused)))
	}
}
