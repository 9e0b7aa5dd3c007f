package discordtest

import (
	"bytes"
	"encoding/json"
	"net/url"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

type schemas map[Route]*jsonschema.Schema

// compiledSpecs maps a path to the function that compiles it once.
var compiledSpecs sync.Map

func loadSchemas(path string) (schemas, error) {
	load, _ := compiledSpecs.LoadOrStore(path, sync.OnceValues(func() (schemas, error) { return compileSchemas(path) }))
	return load.(func() (schemas, error))()
}

func compileSchemas(path string) (schemas, error) {
	compiler, compiled := jsonschema.NewCompiler(), schemas{}
	compiler.DefaultDraft(jsonschema.Draft2020)
	for _, route := range []Route{
		RoutePutCommands, RouteCallback, RouteFollowUp, RouteEditReply, RouteCreateMessage, RouteEditMessage, RouteOpenDM,
		RouteStartThread, RouteCreateEmoji, RouteCreateRole,
	} {
		method, resource, _ := strings.Cut(string(route), " ")
		schema, err := compiler.Compile(path + "#/paths/" + url.PathEscape(strings.ReplaceAll(resource, "/", "~1")) +
			"/" + strings.ToLower(method) + "/requestBody/content/application~1json/schema")
		if err != nil {
			return nil, err
		}
		compiled[route] = schema
	}
	return compiled, nil
}

func (s schemas) check(r *request) *refusal {
	schema := s[r.route]
	if schema == nil {
		return nil
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(r.body))
	if err != nil {
		return invalidJSON
	}
	reconcile("", body)
	if err := schema.Validate(body); err != nil {
		return invalidForm("OpenAPI: %v", err)
	}
	return nil
}

// reconcile rewrites the values that the documentation types one way and the spec another.
func reconcile(parent string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			reconcile(parent, item)
		}
	case map[string]any:
		for _, key := range []string{"default_member_permissions", "permissions"} {
			if text, ok := value[key].(string); ok && parseID(text).String() == text {
				value[key] = json.Number(text)
			}
		}
		if number, ok := value["id"].(json.Number); ok && parent == "attachments" {
			value["id"] = number.String()
		}
		for key, item := range value {
			reconcile(key, item)
		}
	}
}
