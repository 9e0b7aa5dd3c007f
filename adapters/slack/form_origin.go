package slack

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"strings"
	"time"

	"handplay/bot/chat"
)

// formOrigin is the press that opened a form. A submission tells nothing of it, so it
// travels in the modal's private_metadata, where any process can read it after any restart.
type formOrigin struct {
	On      chat.Surface `json:"on"`
	Channel string       `json:"channel,omitempty"` // empty on the home page and in a modal
	Thread  string       `json:"thread,omitempty"`
	Reach   chat.Reach   `json:"reach,omitempty"`
	URL     string       `json:"url,omitempty"` // the press's response_url
	Expires time.Time    `json:"expires,omitzero"`
}

// formMetadata is a locale, a space and a sealed formOrigin.
type formMetadata string

// locale is for a note that cannot wait for a lookup.
func (m formMetadata) locale() chat.Locale {
	locale, _, _ := strings.Cut(string(m), " ")
	return chat.Locale(locale)
}

// sealOrigin encrypts the origin, as the modal reaches the user's client, and the URL writes as the bot.
func (w *workspace) sealOrigin(locale chat.Locale, origin formOrigin) formMetadata {
	plain, _ := json.Marshal(origin) // strings, numbers and times always encode
	return formMetadata(string(locale) + " " + base64.RawStdEncoding.EncodeToString(w.originCipher().Seal(nil, nil, plain, nil)))
}

// openOrigin takes a form whose origin cannot be read for one from the home page, which needs none.
func (w *workspace) openOrigin(metadata formMetadata) (origin formOrigin) {
	_, encoded, _ := strings.Cut(string(metadata), " ")
	sealed, _ := base64.RawStdEncoding.DecodeString(encoded) // what is left does not open
	plain, err := w.originCipher().Open(nil, nil, sealed, nil)
	if err != nil || json.Unmarshal(plain, &origin) != nil {
		return formOrigin{On: chat.Home}
	}
	return origin
}

func (w *workspace) originCipher() cipher.AEAD {
	key := sha256.Sum256([]byte("form origin:" + w.Token))
	block, _ := aes.NewCipher(key[:])              // fails only for a key of another length
	aead, _ := cipher.NewGCMWithRandomNonce(block) // fails only for another cipher
	return aead
}
