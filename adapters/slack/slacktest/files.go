package slacktest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
)

// File is an upload shared in a message.
type File struct {
	ID, Name, Title string
	Data            []byte
}

type upload struct {
	File
	install *install
	length  int
}

// Files lists what the bot has shared in the person's DM, oldest first.
func (u *User) Files() []File {
	var files []File
	for _, m := range u.DMs() {
		files = append(files, m.Files...)
	}
	return files
}

func (s *Server) startUpload(r *request) (object, *refusal) {
	length, _ := strconv.Atoi(r.args["length"])
	if length <= 0 || r.args["filename"] == "" {
		return nil, violate("invalid_arguments", "filename and length are required")
	}
	id := s.newID("F")
	s.uploads[id] = &upload{File{ID: id, Name: r.args["filename"]}, r.install, length}
	return object{"file_id": id, "upload_url": s.url + "/upload/v1/" + id}, nil
}

func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	data, err := readUpload(r)
	refused, answer := s.perform(w, Call{Method: Upload}, func() *refusal {
		up := s.uploads[r.PathValue("id")]
		if err != nil || up == nil || len(data) != up.length {
			return violate("invalid_upload", "an unknown URL, or not the announced length")
		}
		up.Data = data
		return nil
	})
	if answer && refused != nil {
		http.Error(w, refused.code, http.StatusBadRequest)
	} else if answer {
		fmt.Fprintf(w, "OK - %d", len(data))
	}
}

// readUpload takes raw bytes or the file in a multipart form, as Slack does.
func readUpload(r *http.Request) ([]byte, error) {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		return io.ReadAll(r.Body)
	}
	form, err := r.MultipartReader()
	if err != nil {
		return nil, err
	}
	for {
		part, err := form.NextPart()
		if err != nil {
			return nil, err
		}
		if part.FileName() != "" {
			return io.ReadAll(part)
		}
	}
}

func (s *Server) completeUpload(r *request) (object, *refusal) {
	var named []struct{ ID, Title string }
	if json.Unmarshal([]byte(r.args["files"]), &named) != nil || len(named) == 0 {
		return nil, violate("invalid_arguments", "files must list at least one id")
	}
	var files []File
	var summaries []object
	for _, n := range named {
		up := s.uploads[n.ID]
		if up == nil || up.install != r.install || up.Data == nil {
			return nil, refuse("file_not_found")
		}
		up.Title = cmp.Or(n.Title, up.Name)
		files, summaries = append(files, up.File), append(summaries, object{"id": up.ID, "title": up.Title})
	}
	if id := cmp.Or(r.args["channel_id"], r.args["channels"]); id != "" {
		if s.users[r.args["channel_id"]] != nil {
			return nil, violate("invalid_arguments", "channel_id takes a conversation, not a user")
		}
		c, refused := s.writableChannel(r, id, false)
		if refused != nil {
			return nil, refused
		}
		m := s.typedMessage(c.w.Bot, r.args["initial_comment"])
		m.Files, m.ThreadTS = files, r.args["thread_ts"]
		s.post(c, m, r.cause())
	}
	for _, f := range files {
		delete(s.uploads, f.ID)
	}
	return object{"files": summaries}, nil
}
