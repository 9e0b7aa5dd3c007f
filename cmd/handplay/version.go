package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by scripts/release.sh.
var version string

func buildVersion() string {
	if info, known := debug.ReadBuildInfo(); version == "" && known {
		return info.Main.Version
	}
	return version
}

func versionLine() string {
	return fmt.Sprintf("handplay %s %s %s/%s", buildVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

type versionCommand struct{}

func (versionCommand) Run(in *invocation) error {
	_, err := fmt.Fprintln(in.stdout, versionLine())
	return err
}
