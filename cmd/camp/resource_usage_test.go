package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// stop ends the server in good order, so that no converter is left to disturb the next measure.
func (p *process) stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	<-p.exited
}

type resourceUsage struct {
	seconds, megabytes float64
	ownSeconds, ownMegabytes  float64 // without its descendants
}

// usageOf sums over a process and its descendants.
func usageOf(pid int) resourceUsage {
	read := func(path string) []string {
		text, _ := os.ReadFile(path)
		return strings.Fields(string(text))
	}
	stat := read(fmt.Sprintf("/proc/%d/stat", pid))
	if len(stat) < 24 {
		return resourceUsage{}
	}
	field := func(n int) float64 { // numbered as in proc_pid_stat(5)
		value, _ := strconv.ParseFloat(stat[n-1], 64)
		return value
	}
	const notYetStarted = 0x40 // such a process still shows its parent's memory
	if int(field(9))&notYetStarted != 0 {
		return resourceUsage{}
	}
	megabytes := field(24) * float64(os.Getpagesize()) / 1e6
	total := resourceUsage{
		(field(14) + field(15) + field(16) + field(17)) / 100,
		megabytes,
		(field(14) + field(15)) / 100,
		megabytes,
	}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, children := range threads {
		for _, child := range read(children) {
			id, _ := strconv.Atoi(child)
			u := usageOf(id)
			total.seconds, total.megabytes = total.seconds+u.seconds, total.megabytes+u.megabytes
		}
	}
	return total
}

// peakDuring returns the most megabytes that a server and its children held together.
func (p *process) peakDuring(work func()) float64 {
	done, peak := make(chan struct{}), make(chan float64, 1)
	go func() {
		for most := 0.0; ; most = max(most, usageOf(p.cmd.Process.Pid).megabytes) {
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(5 * time.Millisecond):
			}
		}
	}()
	work()
	close(done)
	return <-peak
}
