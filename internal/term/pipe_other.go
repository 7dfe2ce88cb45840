//go:build !linux

package term

import "os"

func widenPipe(*os.File) {}
