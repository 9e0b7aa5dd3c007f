package picture

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/png"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// scene is everything that a PNG shows, with its text already translated. It holds
// no pointers, so that its printed form can be the key of a cache.
type scene interface{ draw() *canvas }

const cacheSize = 64 // of about 10 KB each

// pngCache saves drawing a picture again when its card is rebuilt, as for a retry.
var pngCache, _ = lru.New[[sha256.Size]byte, func() ([]byte, error)](cacheSize) // only a size below 1 fails

// lazyPNG returns a function that draws a scene when it is first called. Its callers share the bytes, and must not change them.
func lazyPNG(compose func() scene) func() ([]byte, error) {
	return sync.OnceValues(func() ([]byte, error) {
		s := compose()
		file := sync.OnceValues(func() ([]byte, error) { return encode(s.draw()) })
		if earlier, found, _ := pngCache.PeekOrAdd(sha256.Sum256(fmt.Appendf(nil, "%#v", s)), file); found {
			return earlier()
		}
		return file()
	})
}

// compressors reuses the PNG encoder's buffers, which are a megabyte for each picture.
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
