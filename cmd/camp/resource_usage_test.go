package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

type resourceUsage struct {
	seconds, megabytes       float64
	ownSeconds, ownMegabytes float64 // without its descendants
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

// converterOf returns the process ID of a server's converter, or 0.
func converterOf(server int) int {
	childOfServer := regexp.MustCompile(fmt.Sprintf(`^(\d+) \(.*\) . %d `, server))
	stats, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range stats {
		stat, _ := os.ReadFile(path)
		if match := childOfServer.FindSubmatch(stat); match != nil {
			if args, _ := os.ReadFile(
				filepath.Join(filepath.Dir(path), "cmdline"),
			); bytes.HasSuffix(
				args,
				[]byte("\x00convert\x00"),
			) {
				pid, _ := strconv.Atoi(string(match[1]))
				return pid
			}
		}
	}
	return 0
}

// peakMegabytes returns the most megabytes that the server has held, without its converter.
func (p *process) peakMegabytes(b *testing.B) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	noError(b, err)
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	noError(b, err)
	return kibibytes * 1024 / 1e6
}

// ownSeconds leaves out the converter, whose work does not depend on the texts.
func (p *process) ownSeconds() float64 { return usageOf(p.cmd.Process.Pid).ownSeconds }
