package main

import (
	"os"
	"strings"
	"testing"
)

func TestAMeterRewritesOneLineAndLeavesItBlank(t *testing.T) {
	var screen strings.Builder
	m := meter{terminal: &screen}
	m.show("copying", 3<<30, 6<<30)
	m.show("copying", 3<<30+1, 6<<30)
	m.show("checking", 0, 0)
	m.clear()
	if want := "\rcopying... 50%\rchecking...   \r           \r"; screen.String() != want {
		t.Errorf("got %q, want %q", screen.String(), want)
	}
}

func TestAMeterIsQuietInAPipe(t *testing.T) {
	reader, writer, err := os.Pipe()
	check(t, err)
	defer reader.Close()
	m := newMeter(writer)
	m.show("copying", 1, 2)
	m.clear()
	check(t, writer.Close())
	if n, _ := reader.Read(make([]byte, 1)); n > 0 {
		t.Error("the pipe was written to")
	}
}
