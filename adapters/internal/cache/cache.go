// Package cache makes the adapters' caches, whose sizes are constants.
package cache

import lru "github.com/hashicorp/golang-lru/v2"

// New panics unless size is positive.
func New[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, err := lru.New[K, V](size)
	if err != nil {
		panic(err)
	}
	return cache
}
