package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes makes a Windows console obey escape sequences, which it otherwise prints.
func enableEscapes(display *os.File) error {
	var mode uint32
	handle := windows.Handle(display.Fd())
	if err := windows.GetConsoleMode(handle, &mode); err != nil {
		return err
	}
	return windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
}
