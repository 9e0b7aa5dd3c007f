package picture

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/png"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// scene is all that a PNG shows, already worded. It holds no pointers, so that
// two scenes which print alike look alike.
type scene interface{ draw() *canvas }

const scenesKept = 64 // of about 10 KB each

// recent spares a card that is built again, as for a retry, from being drawn again.
var recent, _ = lru.New[[sha256.Size]byte, func() ([]byte, error)](scenesKept) // only a size below 1 fails

// lazily is a chat.Picture's PNG. Its callers share the bytes, and must not change them.
func lazily(compose func() scene) func() ([]byte, error) {
	return sync.OnceValues(func() ([]byte, error) {
		s := compose()
		file := sync.OnceValues(func() ([]byte, error) { return encode(s.draw()) })
		if earlier, found, _ := recent.PeekOrAdd(sha256.Sum256(fmt.Appendf(nil, "%#v", s)), file); found {
			return earlier()
		}
		return file()
	})
}

// compressors saves a megabyte of tables for each picture.
type compressors struct{ pool sync.Pool }

func (c *compressors) Get() *png.EncoderBuffer {
	buffer, _ := c.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (c *compressors) Put(buffer *png.EncoderBuffer) { c.pool.Put(buffer) }

var encoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &compressors{}}

func encode(c *canvas) ([]byte, error) {
	var file bytes.Buffer
	if err := encoder.Encode(&file, c.image()); err != nil {
		return nil, fmt.Errorf("encode the picture: %w", err)
	}
	return file.Bytes(), nil
}
